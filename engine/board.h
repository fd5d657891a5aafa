/*
 * engine/board.h: the hexes of a map and how their corners and edges join. It holds no pieces.
 * Hexes and corners are numbered from 0 in reading order, and edges by their ends.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t hex_id;
typedef uint16_t corner_id, edge_id;

enum {
	MAX_HEXES = 160,
	MAX_CORNERS = 400,
	MAX_EDGES = 560,
	MAX_HARBORS = 32,
	MAX_COORD = 15, /* no hex lies further from [0,0] along either axis */
	NO_HEX = UINT8_MAX,
	NO_CORNER = UINT16_MAX,
	NO_EDGE = UINT16_MAX,
};

/* Axial and pointy-topped: `q` grows to the right and `r` downwards. */
struct coord {
	int8_t q, r;
};

struct hex {
	struct coord at;
	uint8_t terrain; /* an index into the rule set's terrains */
	uint8_t number; /* of its token, or 0 */
};

/* In all the lists below, a place that the board lacks is NO_HEX, NO_CORNER or NO_EDGE. */
struct hex_links {
	corner_id corners[6]; /* clockwise from the top */
	edge_id edges[6]; /* edges[i] joins corners[i] to the next */
	hex_id neighbours[6]; /* neighbours[i] lies across edges[i] */
};

struct corner {
	struct coord around[3]; /* in reading order; they name it even if off the board */
	hex_id hexes[3]; /* hexes[i] is at around[i] */
	edge_id edges[3];
	corner_id neighbours[3]; /* neighbours[i] is the far end of edges[i] */
};

struct edge {
	struct coord beside[2];
	hex_id hexes[2];
	corner_id ends[2]; /* the lower first */
};

struct harbor {
	edge_id edge;
	int16_t kind; /* NO_KIND for 3:1 */
};

/*
 * Only the edges on which the rule set allows pieces are listed, and the corners at their ends.
 * What touches what never changes in a game, so all boards of one shape point to the same lists.
 */
struct board {
	const struct hex_links *hex_links;
	const struct corner *corners;
	const struct edge *edges;
	uint16_t hex_count, corner_count, edge_count, harbor_count;
	struct hex hexes[MAX_HEXES];
	struct harbor harbors[MAX_HARBORS];
};

/* Whether a piece may lie between two hexes, of which one may be NO_HEX. */
typedef bool edge_test(const struct board *b, hex_id one, hex_id other);
edge_test board_has_every_edge;

/*
 * Sorts the hexes, of which only `at`, `terrain` and `number` are set, and works out all that joins
 * them. The rest of `b` must be zero. Returns false if two coincide, the board is too large,
 * or the process has no room left for another shape (base/intern.h).
 */
bool board_join(struct board *b, edge_test *has_edge);

hex_id board_hex_at(const struct board *b, struct coord at);
/* These two take the hexes in any order. */
corner_id board_corner_at(const struct board *b, const struct coord around[3]);
edge_id board_edge_at(const struct board *b, const struct coord beside[2]);
edge_id board_edge_between(const struct board *b, corner_id one, corner_id other);
/* The harbor that serves `corner`, or NULL. */
const struct harbor *board_harbor_at(const struct board *b, corner_id corner);

/* In how many of 36 rolls `number` comes up. */
static inline int token_odds(int number)
{
	if (number < 2)
		return 0;
	return number < 7 ? number - 1 : 13 - number;
}
