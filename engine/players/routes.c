#include "engine/players/routes.h"

#include "engine/pieces.h"

struct walk {
	const struct game *g;
	int seat;
	struct longer_routes *longest;
	bool used[MAX_EDGES];
};

static bool may_add_road(const struct walk *w, edge_id edge, int added)
{
	return w->g->edges[edge].type == PIECE_NONE && added < ROADS_AHEAD &&
	       added < w->g->players[w->seat].stock[PIECE_ROAD];
}

/* Takes `edge` to the corner `to`, as the last of `length` edges, of which `added` are empty. */
static void walk_on(struct walk *w, edge_id edge, corner_id to, int length, int added)
{
	const struct corner *corner = &w->g->board.corners[to];

	if (length > w->longest->with[added])
		w->longest->with[added] = length;
	if (opponent_stands_at(w->g, w->seat, to))
		return;
	w->used[edge] = true;
	for (int i = 0; i < 3; i++) {
		edge_id next = corner->edges[i];

		if (next == NO_EDGE || w->used[next])
			continue;
		bool is_own = w->g->edges[next].owner == w->seat;

		if (is_own || may_add_road(w, next, added))
			walk_on(w, next, corner->neighbours[i], length + 1, added + !is_own);
	}
	w->used[edge] = false;
}

void find_longer_routes(const struct game *g, struct longer_routes out[MAX_SEATS])
{
	struct walk w = { .g = g };

	for (int seat = 0; seat < g->player_count; seat++)
		out[seat] = (struct longer_routes){ { g->players[seat].route_length } };
	for (edge_id edge = 0; edge < g->board.edge_count; edge++) {
		const corner_id *ends = g->board.edges[edge].ends;

		if (g->edges[edge].type == PIECE_NONE)
			continue;
		w.seat = g->edges[edge].owner;
		w.longest = &out[w.seat];
		for (int end = 0; end < 2; end++) {
			if (links_at(g, w.seat, ends[end]) == 1)
				walk_on(&w, edge, ends[!end], 1, 0);
		}
	}
	for (struct longer_routes *r = out; r < out + g->player_count; r++) {
		for (int added = 1; added <= ROADS_AHEAD; added++) {
			if (r->with[added] < r->with[added - 1])
				r->with[added] = r->with[added - 1];
		}
	}
}
