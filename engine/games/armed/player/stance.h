/*
 * engine/games/armed/player/stance.h: where a computer player imagines the units to stand, and how
 * good that looks with the enemy to move. It is much lighter than a game, so many can be tried.
 */
#pragma once

#include "engine/games/armed/player/theatre.h"

struct stance {
	struct unit units[SIDES][UNITS];
	uint64_t taken; /* a bit for each of the enemy's pieces in the theatre */
	float won; /* by the captures and purchases that led here */
};

struct stance stance_now(const struct theatre *t);
float stance_worth(struct theatre *t, const struct stance *s);

hex_set stance_hexes(const struct stance *s, int seat);
hex_set stance_full_hexes(const struct stance *s, int seat);
/* The defenders of `hex`, and any attackers that are there already. */
struct fight stance_fight(const struct theatre *t, const struct stance *s, int attacker,
                          hex_id hex);
/* A bit for each fighter that could not retreat from `hex`. */
unsigned stance_trapped(const struct theatre *t, const struct stance *s, const struct fight *f,
                        hex_id hex);
hex_set stance_exits(const struct theatre *t, const struct stance *s, int seat, int unit,
                     hex_id hex);
/* Counts every enemy piece that the player's units surround as captured. */
void stance_capture(const struct theatre *t, struct stance *s);
