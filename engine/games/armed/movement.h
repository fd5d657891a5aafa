/* engine/games/armed/movement.h: where units can go (A13 to A18, A24). */
#pragma once

#include "engine/games/armed/units.h"

enum { MAX_LINES = 2 * MAX_SUPPLY }; /* a player's roads and ships, if no two of them were joined */

/* The map as one side's units of one type find it. */
struct movement {
	const struct board *board;
	enum unit_type type;
	/* A step leads to a neighbour in the same region. Armor has one for each line of pieces. */
	hex_set regions[MAX_LINES];
	int region_count;
	hex_set enemies; /* a move ends there */
	bool closed[CANALS];
};

extern const int unit_ranges[UNIT_TYPES];

void movement_init(struct movement *out, const struct game *g, int seat, enum unit_type type);
/* All that is within `range` of `from`, that hex too, whatever the stacking limit. */
hex_set hexes_within(const struct movement *movement, hex_id from, int range);

/* The sea hexes with a ship of `seat` on an edge. */
hex_set ship_hexes(const struct game *g, int seat);
/* Where the unit's move could end. Empty if it is off the map, or has moved. */
hex_set unit_reach(const struct game *g, int seat, int unit);
hex_set unit_retreats(const struct game *g, int seat, int unit);
