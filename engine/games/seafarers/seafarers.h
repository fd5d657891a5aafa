/*
 * engine/games/seafarers/seafarers.h: Seafarers (docs/seafarers.md). It is classic with the modules
 * of engine/rules/sea.h, and is always played on a map.
 */
#pragma once

#include "engine/games/classic/classic.h"
#include "engine/rules/sea.h"

extern const struct ruleset ruleset_seafarers;
extern const struct strategy strategy_seafarers;
extern const struct network network_seafarers;

/* S29: sets the points to win, unless the options or the map have. */
void take_points_by_size(struct setup *setup, const struct map_extras *map);

/* The rows that a computer player needs in its table of known moves, to play at sea. */
#define KNOWN_MOVES_AT_SEA \
	{ &move_ship, "road_to_site" }, \
		{ &move_move_ship, "move_ship", .first_only = true, \
		  .list = list_some_ship_moves }, \
		{ &move_pirate, "pirate" }, \
	{ \
		&move_gold, "gold" \
	}
void list_some_ship_moves(const struct game *g, int seat, struct moves *out);
