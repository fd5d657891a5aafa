#include "engine/board.h"

#include <stddef.h>

static bool same_coord(struct coord a, struct coord b)
{
	return a.q == b.q && a.r == b.r;
}

static bool all_among(const struct coord *wanted, const struct coord *given, int count)
{
	for (int w = 0; w < count; w++) {
		bool found = false;

		for (int i = 0; i < count; i++)
			found |= same_coord(wanted[w], given[i]);
		if (!found)
			return false;
	}
	return true;
}

bool board_has_every_edge(const struct board *b, hex_id one, hex_id other)
{
	return true;
}

hex_id board_hex_at(const struct board *b, struct coord at)
{
	for (int hex = 0; hex < b->hex_count; hex++) {
		if (same_coord(b->hexes[hex].at, at))
			return hex;
	}
	return NO_HEX;
}

corner_id board_corner_at(const struct board *b, const struct coord around[3])
{
	for (int corner = 0; corner < b->corner_count; corner++) {
		if (all_among(b->corners[corner].around, around, 3))
			return corner;
	}
	return NO_CORNER;
}

edge_id board_edge_at(const struct board *b, const struct coord beside[2])
{
	for (int edge = 0; edge < b->edge_count; edge++) {
		if (all_among(b->edges[edge].beside, beside, 2))
			return edge;
	}
	return NO_EDGE;
}

edge_id board_edge_between(const struct board *b, corner_id one, corner_id other)
{
	if (one >= b->corner_count)
		return NO_EDGE;
	for (int i = 0; i < 3; i++) {
		if (b->corners[one].neighbours[i] == other)
			return b->corners[one].edges[i];
	}
	return NO_EDGE;
}

const struct harbor *board_harbor_at(const struct board *b, corner_id corner)
{
	for (int i = 0; i < b->harbor_count; i++) {
		const corner_id *ends = b->edges[b->harbors[i].edge].ends;

		if (ends[0] == corner || ends[1] == corner)
			return &b->harbors[i];
	}
	return NULL;
}
