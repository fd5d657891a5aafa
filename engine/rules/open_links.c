/* S11, S12 and K37: which ships and roads are open. A knight counts as its owner's building. */
#include "engine/rules/modules.h"

/* A walk along one seat's pieces of one type, which leaves out the one that is in question. */
struct walk {
	const struct game *g;
	struct piece link;
	edge_id left_out;
	bool visited[MAX_CORNERS];
};

static bool has_building(const struct walk *w, corner_id corner)
{
	return w->g->corners[corner].owner == w->link.owner;
}

/* The corner to which such a piece leads along one side of `from`, if unvisited; or NO_CORNER. */
static corner_id step(const struct walk *w, corner_id from, int side)
{
	const struct corner *corner = &w->g->board.corners[from];
	edge_id edge = corner->edges[side];

	if (edge == NO_EDGE || edge == w->left_out || w->g->edges[edge].owner != w->link.owner ||
	    w->g->edges[edge].type != w->link.type || w->visited[corner->neighbours[side]])
		return NO_CORNER;
	return corner->neighbours[side];
}

/* K46: a ship ties a road's end, but a road does not tie a ship's. */
static bool is_loose_end(const struct walk *w, corner_id end)
{
	if (has_building(w, end))
		return false;
	if (w->link.type == PIECE_ROAD)
		return links_at(w->g, w->link.owner, end) == 1;
	return step(w, end, 0) == NO_CORNER && step(w, end, 1) == NO_CORNER &&
	       step(w, end, 2) == NO_CORNER;
}

/* Whether they lead from `from` to a building and, by other corners, from `then` to another. */
static bool reaches_buildings(struct walk *w, corner_id from, corner_id then)
{
	bool found = false;

	if (has_building(w, from))
		return then == NO_CORNER || reaches_buildings(w, then, NO_CORNER);
	for (int side = 0; side < 3 && !found; side++) {
		corner_id next = step(w, from, side);

		if (next == NO_CORNER)
			continue;
		w->visited[next] = true;
		found = reaches_buildings(w, next, then);
		w->visited[next] = false;
	}
	return found;
}

/* Whether they lead from `from` to `to` with no building between the two. */
static bool closes_ring(struct walk *w, corner_id from, corner_id to)
{
	w->visited[from] = true;
	for (int side = 0; side < 3; side++) {
		corner_id next = step(w, from, side);

		if (next == to ||
		    (next != NO_CORNER && !has_building(w, next) && closes_ring(w, next, to)))
			return true;
	}
	return false;
}

bool link_is_open(const struct game *g, edge_id edge)
{
	const corner_id *ends = g->board.edges[edge].ends;
	struct walk w = { g, g->edges[edge], edge };

	if (is_loose_end(&w, ends[0]) || is_loose_end(&w, ends[1]))
		return true;
	w.visited[ends[0]] = w.visited[ends[1]] = true;
	if (reaches_buildings(&w, ends[0], ends[1]))
		return false;
	w.visited[ends[1]] = false;
	return closes_ring(&w, ends[0], ends[1]);
}
