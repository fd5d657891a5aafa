/*
 * engine/games/armed/player/unit_layout.h: where a computer player imagines the units to stand, and
 * how good that looks with the enemy to move. It is much lighter than a game, so many can be tried.
 */
#pragma once

#include "engine/games/armed/player/war_map.h"

struct unit_layout {
	struct unit units[SIDES][UNITS];
	uint64_t taken; /* a bit for each of the enemy's pieces in the war map */
	float won; /* by the captures and purchases that led here */
};

struct unit_layout unit_layout_now(const struct war_map *map);
float unit_layout_worth(struct war_map *map, const struct unit_layout *s);

/* The defenders of `hex`, and any attackers that are there already. */
struct fight unit_layout_fight(const struct war_map *map, const struct unit_layout *s, int attacker,
                               hex_id hex);
/* A bit for each fighter that could not retreat from `hex`. */
unsigned unit_layout_trapped(const struct war_map *map, const struct unit_layout *s,
                             const struct fight *f, hex_id hex);
hex_set unit_layout_exits(const struct war_map *map, const struct unit_layout *s, int seat,
                          int unit, hex_id hex);
/* Counts every enemy piece that the player's units surround as captured. */
void unit_layout_capture(const struct war_map *map, struct unit_layout *s);
