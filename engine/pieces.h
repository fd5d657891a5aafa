/*
 * engine/pieces.h: puts pieces on the board and takes them off, with no questions asked, and keeps
 * all that follows from them true: stocks, counts, route lengths, bank rates and who is at a hex.
 */
#pragma once

#include "engine/game.h"

#define NO_PIECE ((struct piece){ PIECE_NONE, NO_SEAT })

/* An empty board and full stocks. */
void pieces_start(struct game *g);
/* Gives each seat so many of a piece in all, which is no fewer than any seat has used. */
void pieces_set_supply(struct game *g, int piece, int supply);
/* Works out the bank rates and who is at each hex, for buildings that were put there directly. */
void pieces_recount(struct game *g);
void recount_bank_rates(struct game *g);
/* `piece`, or NO_PIECE, comes from its owner's stock. What was there goes back to stock. */
void put_on_corner(struct game *g, corner_id corner, struct piece piece);
void put_on_edge(struct game *g, edge_id edge, struct piece piece);
/* Takes all of a seat's pieces off the edges. */
void clear_edges(struct game *g, int seat);

/* How many of the edges that meet at `corner` hold a piece of `seat`. */
static inline int links_at(const struct game *g, int seat, corner_id corner)
{
	const edge_id *edges = g->board.corners[corner].edges;
	int links = 0;

	for (int i = 0; i < 3; i++)
		links += edges[i] != NO_EDGE && g->edges[edges[i]].owner == seat;
	return links;
}

static inline bool is_building(const struct game *g, corner_id corner)
{
	int type = g->corners[corner].type;

	return type != PIECE_NONE && !g->rules->pieces[type]->is_figure;
}

static inline bool has_building_at(const struct game *g, int seat, corner_id corner)
{
	return g->corners[corner].owner == seat && is_building(g, corner);
}

static inline bool opponent_stands_at(const struct game *g, int seat, corner_id corner)
{
	return g->corners[corner].type != PIECE_NONE && g->corners[corner].owner != seat;
}

/* A neighbouring corner with a building on it, or NO_CORNER. */
static inline corner_id building_beside(const struct game *g, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		corner_id neighbour = g->board.corners[corner].neighbours[i];

		if (neighbour != NO_CORNER && is_building(g, neighbour))
			return neighbour;
	}
	return NO_CORNER;
}

/* A bit for each seat that has a building at `hex`. */
static inline unsigned seats_at_hex(const struct game *g, hex_id hex)
{
	return g->seats_at[hex];
}
