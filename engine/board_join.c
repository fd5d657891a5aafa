/*
 * Works out a board's corners and edges from its hexes. Centres and corners all fall on one square
 * lattice, where the hex [q, r] is centred on x = 2q + r, y = 3r; reading order is then a scan.
 */
#include "engine/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/intern.h"

enum {
	REACH = 3 * (MAX_COORD + 2), /* a multiple of 3, with room for the hexes off the board */
	SPAN = 2 * REACH + 1,
	NOTHING = UINT16_MAX,
	UNNUMBERED = UINT16_MAX - 1,
};

struct point {
	int x, y;
};

struct lattice {
	uint16_t ids[SPAN][SPAN]; /* of the hex or corner at each point */
	struct point corners[MAX_CORNERS];
};

/* All that decides a board's shape, for one hex. A board's list of these finds its shape again. */
struct outline {
	struct coord at;
	uint8_t sides; /* a bit for each that is an edge */
};

struct shape {
	int corner_count, edge_count;
	struct hex_links hex_links[MAX_HEXES];
	struct corner corners[MAX_CORNERS];
	struct edge edges[MAX_EDGES];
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

static uint16_t *id_at(struct lattice *l, struct point p)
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

static hex_id neighbour_of(struct lattice *l, struct coord at, int side)
{
	return (hex_id)*id_at(
		l, plus(centre_of(at), plus(to_corner[side], to_corner[(side + 1) % 6])));
}

static struct outline outline_of(const struct board *b, struct lattice *l, edge_test *has_edge,
                                 hex_id hex)
{
	struct outline outline = { b->hexes[hex].at };

	for (int side = 0; side < 6; side++)
		outline.sides |= has_edge(b, hex, neighbour_of(l, outline.at, side)) << side;
	return outline;
}

static void mark_corners(struct lattice *l, struct outline hex)
{
	for (int side = 0; side < 6; side++) {
		for (int end = 0; end < 2 && hex.sides >> side & 1; end++)
			*id_at(l, plus(centre_of(hex.at), to_corner[(side + end) % 6])) =
				UNNUMBERED;
	}
}

static void add_corner(struct shape *s, struct lattice *l, struct point p)
{
	struct corner *corner = &s->corners[s->corner_count];
	const struct point *around = is_top_of_a_hex(p) ? around_top : around_bottom;

	for (int i = 0; i < 3; i++) {
		corner->around[i] = coord_of(plus(p, around[i]));
		corner->hexes[i] = (hex_id)*id_at(l, plus(p, around[i]));
		corner->edges[i] = NO_EDGE;
		corner->neighbours[i] = NO_CORNER;
	}
	l->corners[s->corner_count] = p;
	*id_at(l, p) = s->corner_count++;
}

static bool number_corners(struct shape *s, struct lattice *l)
{
	for (int y = 0; y < SPAN; y++) {
		for (int x = 0; x < SPAN; x++) {
			if (l->ids[y][x] != UNNUMBERED)
				continue;
			if (s->corner_count == MAX_CORNERS)
				return false;
			add_corner(s, l, (struct point){ x, y });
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
static bool add_edge(struct shape *s, const struct board *b, edge_test *has_edge, corner_id upper,
                     int side, corner_id lower)
{
	struct corner *from = &s->corners[upper];
	hex_id one = from->hexes[side], other = from->hexes[2];

	if ((one == NO_HEX && other == NO_HEX) || !has_edge(b, one, other))
		return true;
	if (s->edge_count == MAX_EDGES)
		return false;
	s->edges[s->edge_count] = (struct edge){
		.beside = { from->around[side], from->around[2] },
		.hexes = { one, other },
		.ends = { upper, lower },
	};
	attach(from, s->edge_count, lower);
	attach(&s->corners[lower], s->edge_count, upper);
	s->edge_count++;
	return true;
}

static bool number_edges(struct shape *s, const struct board *b, struct lattice *l,
                         edge_test *has_edge)
{
	bool room = true;

	for (int corner = 0; corner < s->corner_count; corner++) {
		struct point p = l->corners[corner];

		if (is_top_of_a_hex(p)) {
			room &= add_edge(s, b, has_edge, corner, 0, l->ids[p.y + 1][p.x - 1]);
			room &= add_edge(s, b, has_edge, corner, 1, l->ids[p.y + 1][p.x + 1]);
		} else {
			room &= add_edge(s, b, has_edge, corner, 1, l->ids[p.y + 2][p.x]);
		}
	}
	return room;
}

static void link_hex(struct shape *s, struct lattice *l, hex_id hex, struct coord at)
{
	struct board numbered = { .corners = s->corners, .corner_count = s->corner_count };
	struct hex_links *links = &s->hex_links[hex];

	for (int i = 0; i < 6; i++) {
		links->corners[i] = *id_at(l, plus(centre_of(at), to_corner[i]));
		links->neighbours[i] = neighbour_of(l, at, i);
	}
	for (int i = 0; i < 6; i++)
		links->edges[i] = board_edge_between(&numbered, links->corners[i],
		                                     links->corners[(i + 1) % 6]);
}

static const struct shape *new_shape(const struct board *b, struct lattice *l, edge_test *has_edge,
                                     const struct outline outlines[])
{
	struct shape s = { 0 };

	for (int hex = 0; hex < b->hex_count; hex++)
		mark_corners(l, outlines[hex]);
	if (!number_corners(&s, l) || !number_edges(&s, b, l, has_edge))
		return NULL;
	for (int hex = 0; hex < b->hex_count; hex++)
		link_hex(&s, l, hex, outlines[hex].at);
	return intern_add(outlines, b->hex_count * sizeof outlines[0], &s, sizeof s);
}

bool board_join(struct board *b, edge_test *has_edge)
{
	struct outline outlines[MAX_HEXES] = { 0 };
	const struct shape *s;
	struct lattice l;

	memset(l.ids, UINT8_MAX, sizeof l.ids);
	if (!place_hexes(b, &l))
		return false;
	for (int hex = 0; hex < b->hex_count; hex++)
		outlines[hex] = outline_of(b, &l, has_edge, hex);
	s = intern_find(outlines, b->hex_count * sizeof outlines[0]);
	if (!s)
		s = new_shape(b, &l, has_edge, outlines);
	if (!s)
		return false;
	b->hex_links = s->hex_links;
	b->corners = s->corners;
	b->edges = s->edges;
	b->corner_count = s->corner_count;
	b->edge_count = s->edge_count;
	return true;
}
