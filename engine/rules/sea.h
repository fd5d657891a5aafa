/*
 * engine/rules/sea.h: the moves, duties, events and refusals of the modules for play at sea.
 * The comment beside each names the members or facts that it fills. A refusal always has `seat`.
 */
#pragma once

#include "engine/rules/common.h"

extern const struct move_rule move_ship; /* edge */

extern const struct reason why_road_at_sea; /* edge */
extern const struct reason why_ship_on_land; /* edge */
extern const struct reason why_corner_at_sea; /* corner */

/* The frame, which is NO_HEX, counts as sea. */
static inline bool is_water(const struct game *g, hex_id hex)
{
	return hex == NO_HEX || g->rules->terrains[g->board.hexes[hex].terrain].water;
}

/* How many of the two hexes beside an edge are water. */
static inline int wet_sides(const struct game *g, edge_id edge)
{
	const hex_id *hexes = g->board.edges[edge].hexes;

	return is_water(g, hexes[0]) + is_water(g, hexes[1]);
}

static inline bool touches_no_land(const struct game *g, corner_id corner)
{
	const hex_id *hexes = g->board.corners[corner].hexes;

	return is_water(g, hexes[0]) && is_water(g, hexes[1]) && is_water(g, hexes[2]);
}
