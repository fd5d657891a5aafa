/* engine/games/armed/ways.h: where units can go (A13 to A18, A24). */
#pragma once

#include "engine/games/armed/units.h"

enum { MAX_LINES = 2 * MAX_SUPPLY }; /* a player's roads and ships, if no two of them were joined */

/* The map as one side's units of one type find it. */
struct ways {
	const struct board *board;
	enum unit_type type;
	/* A step leads to a neighbour in the same region. Armor has one for each line of pieces. */
	hex_set regions[MAX_LINES];
	int region_count;
	hex_set enemies; /* a move ends there */
	bool closed[CANALS];
};

extern const int unit_ranges[UNIT_TYPES];

void ways_find(struct ways *out, const struct game *g, int seat, enum unit_type type);
/* All that is within `range` of `from`, that hex too, whatever the stacking limit. */
hex_set ways_within(const struct ways *ways, hex_id from, int range);

/* The sea hexes with a ship of `seat` on an edge. */
hex_set ferry_hexes(const struct game *g, int seat);
/* Where the unit's move could end. Empty if it is off the map, or has moved. */
hex_set unit_reach(const struct game *g, int seat, int unit);
hex_set unit_retreats(const struct game *g, int seat, int unit);
