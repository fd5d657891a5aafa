/*
 * Works out a board's corners and edges from its hexes. Centres and corners all fall on one square
 * lattice, where the hex [q, r] is centred on x = 2q + r, y = 3r; reading order is then a scan.
 */
#include "engine/board.h"

#include <stdlib.h>
#include <string.h>

enum {
	REACH = 3 * (MAX_COORD + 2), /* a multiple of 3, with room for the hexes off the board */
	SPAN = 2 * REACH + 1,
	NOTHING = UINT8_MAX,
	UNNUMBERED = UINT8_MAX - 1,
};

struct point {
	int x, y;
};

struct lattice {
	uint8_t ids[SPAN][SPAN]; /* of the hex or corner at each point */
	struct point corners[MAX_CORNERS];
};

/* From a hex's centre to its corners, clockwise from the top. */
static const struct point to_corner[6] = {
	{ 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 }, { -1, -1 },
};
/* From a corner to the centres around it, in reading order. */
static const struct point around_top[3] = { { -1, -1 }, { 1, -1 }, { 0, 2 } };
static const struct point around_bottom[3] = { { 0, -2 }, { -1, 1 }, { 1, 1 } };

static struct point plus(struct point a, struct point b)
{
	return (struct point){ a.x + b.x, a.y + b.y };
}

static struct point centre_of(struct coord at)
{
	return (struct point){ REACH + 2 * at.q + at.r, REACH + 3 * at.r };
}

static struct coord coord_of(struct point centre)
{
	int r = (centre.y - REACH) / 3;

	return (struct coord){ (centre.x - REACH - r) / 2, r };
}

static uint8_t *id_at(struct lattice *l, struct point p)
{
	return &l->ids[p.y][p.x];
}

static bool is_top_of_a_hex(struct point corner)
{
	return corner.y % 3 == 1;
}

static int in_reading_order(const void *one, const void *other)
{
	struct coord a = ((const struct hex *)one)->at, b = ((const struct hex *)other)->at;

	return a.r != b.r ? a.r - b.r : a.q - b.q;
}

static bool place_hexes(struct board *b, struct lattice *l)
{
	qsort(b->hexes, b->hex_count, sizeof b->hexes[0], in_reading_order);
	for (int hex = 0; hex < b->hex_count; hex++) {
		struct coord at = b->hexes[hex].at;

		if (abs(at.q) > MAX_COORD || abs(at.r) > MAX_COORD)
			return false;
		if (*id_at(l, centre_of(at)) != NOTHING)
			return false;
		*id_at(l, centre_of(at)) = hex;
	}
	return true;
}

static void mark_corners(struct board *b, struct lattice *l, edge_test *has_edge)
{
	for (int hex = 0; hex < b->hex_count; hex++) {
		struct point centre = centre_of(b->hexes[hex].at);

		for (int side = 0; side < 6; side++) {
			struct point from = plus(centre, to_corner[side]);
			struct point step = to_corner[(side + 1) % 6];
			hex_id neighbour = *id_at(l, plus(from, step));

			b->hexes[hex].neighbours[side] = neighbour;
			if (has_edge(b, hex, neighbour))
				*id_at(l, from) = *id_at(l, plus(centre, step)) = UNNUMBERED;
		}
	}
}

static void add_corner(struct board *b, struct lattice *l, struct point p)
{
	struct corner *corner = &b->corners[b->corner_count];
	const struct point *around = is_top_of_a_hex(p) ? around_top : around_bottom;

	for (int i = 0; i < 3; i++) {
		corner->around[i] = coord_of(plus(p, around[i]));
		corner->hexes[i] = *id_at(l, plus(p, around[i]));
		corner->edges[i] = NO_EDGE;
		corner->neighbours[i] = NO_CORNER;
	}
	l->corners[b->corner_count] = p;
	*id_at(l, p) = b->corner_count++;
}

static bool number_corners(struct board *b, struct lattice *l)
{
	for (int y = 0; y < SPAN; y++) {
		const uint8_t *found;

		while ((found = memchr(l->ids[y], UNNUMBERED, SPAN))) {
			if (b->corner_count == MAX_CORNERS)
				return false;
			add_corner(b, l, (struct point){ found - l->ids[y], y });
		}
	}
	return true;
}

static void attach(struct corner *corner, edge_id edge, corner_id far_end)
{
	int i = 0;

	while (corner->edges[i] != NO_EDGE)
		i++;
	corner->edges[i] = edge;
	corner->neighbours[i] = far_end;
}

/* Adds the edge that leads down from `upper` between its hexes `side` and 2, if there is one. */
static bool add_edge(struct board *b, edge_test *has_edge, corner_id upper, int side,
                     corner_id lower)
{
	struct corner *from = &b->corners[upper];
	hex_id one = from->hexes[side], other = from->hexes[2];

	if ((one == NO_HEX && other == NO_HEX) || !has_edge(b, one, other))
		return true;
	if (b->edge_count == MAX_EDGES)
		return false;
	b->edges[b->edge_count] = (struct edge){
		.beside = { from->around[side], from->around[2] },
		.hexes = { one, other },
		.ends = { upper, lower },
	};
	attach(from, b->edge_count, lower);
	attach(&b->corners[lower], b->edge_count, upper);
	b->edge_count++;
	return true;
}

static bool number_edges(struct board *b, struct lattice *l, edge_test *has_edge)
{
	bool room = true;

	for (int corner = 0; corner < b->corner_count; corner++) {
		struct point p = l->corners[corner];

		if (is_top_of_a_hex(p)) {
			room &= add_edge(b, has_edge, corner, 0, l->ids[p.y + 1][p.x - 1]);
			room &= add_edge(b, has_edge, corner, 1, l->ids[p.y + 1][p.x + 1]);
		} else {
			room &= add_edge(b, has_edge, corner, 1, l->ids[p.y + 2][p.x]);
		}
	}
	return room;
}

static void finish_hex(const struct board *b, struct lattice *l, struct hex *hex)
{
	for (int i = 0; i < 6; i++)
		hex->corners[i] = *id_at(l, plus(centre_of(hex->at), to_corner[i]));
	for (int i = 0; i < 6; i++)
		hex->edges[i] = board_edge_between(b, hex->corners[i], hex->corners[(i + 1) % 6]);
}

bool board_join(struct board *b, edge_test *has_edge)
{
	struct lattice l;

	memset(l.ids, NOTHING, sizeof l.ids);
	if (!place_hexes(b, &l))
		return false;
	mark_corners(b, &l, has_edge);
	if (!number_corners(b, &l) || !number_edges(b, &l, has_edge))
		return false;
	for (int hex = 0; hex < b->hex_count; hex++)
		finish_hex(b, &l, &b->hexes[hex]);
	return true;
}
