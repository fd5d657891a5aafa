#include "engine/pieces.h"

#include "engine/rule.h"

enum { ANY_HARBOR_RATE = 3, OWN_HARBOR_RATE = 2 };

/* Follows one seat's routes (C19, S13). Every piece on an edge counts. */
struct route_search {
	const struct game *g;
	int seat;
	uint8_t middle; /* the type of the piece from which the trail runs both ways */
	bool used[MAX_EDGES];
};

/*
 * The most unused edges in a trail onward from `from`, which a piece of `type` has reached, and
 * after that in one onward from `then`.
 */
static int trace(struct route_search *t, corner_id from, int type, corner_id then)
{
	const struct corner *corner = &t->g->board.corners[from];
	int best = then == NO_CORNER ? 0 : trace(t, then, t->middle, NO_CORNER);

	if (opponent_stands_at(t->g, t->seat, from))
		return best;
	for (int i = 0; i < 3; i++) {
		edge_id edge = corner->edges[i];

		if (edge == NO_EDGE || t->g->edges[edge].owner != t->seat || t->used[edge])
			continue;
		if (t->g->edges[edge].type != type && game_parts_links(t->g, t->seat, from))
			continue;
		t->used[edge] = true;
		int length = 1 + trace(t, corner->neighbours[i], t->g->edges[edge].type, then);
		t->used[edge] = false;
		if (length > best)
			best = length;
	}
	return best;
}

/* Counts the longest trail that uses `edge`, and then leaves that edge out of later counts. */
static void count_through(struct route_search *t, edge_id edge, uint8_t *longest)
{
	const corner_id *ends = t->g->board.edges[edge].ends;

	t->used[edge] = true;
	t->middle = t->g->edges[edge].type;
	int length = 1 + trace(t, ends[0], t->middle, ends[1]);
	if (length > *longest)
		*longest = length;
}

static void recount_route(struct game *g, int seat)
{
	struct route_search t = { .g = g, .seat = seat };

	g->players[seat].route_length = 0;
	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat)
			count_through(&t, edge, &g->players[seat].route_length);
	}
}

static void exchange(struct game *g, struct piece *place, struct piece piece)
{
	if (place->type != PIECE_NONE) {
		g->players[place->owner].stock[place->type]++;
		g->players[place->owner].placed[place->type]--;
	}
	if (piece.type != PIECE_NONE) {
		g->players[piece.owner].stock[piece.type]--;
		g->players[piece.owner].placed[piece.type]++;
	}
	*place = piece;
}

static void recount_hex(struct game *g, hex_id hex)
{
	g->seats_at[hex] = 0;
	for (int i = 0; i < 6; i++) {
		corner_id corner = g->board.hex_links[hex].corners[i];

		if (corner != NO_CORNER && is_building(g, corner))
			g->seats_at[hex] |= 1U << g->corners[corner].owner;
	}
}

/* C14 */
static void lower_rates(struct cards *rates, const struct harbor *harbor)
{
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (harbor->kind == kind)
			rates->of[kind] = OWN_HARBOR_RATE;
		else if (harbor->kind == NO_KIND && rates->of[kind] > ANY_HARBOR_RATE)
			rates->of[kind] = ANY_HARBOR_RATE;
	}
}

void recount_bank_rates(struct game *g)
{
	for (int seat = 0; seat < g->player_count; seat++)
		g->players[seat].bank_rates = g->rules->bank_rates;
	for (int i = 0; i < g->board.harbor_count; i++) {
		const struct harbor *harbor = &g->board.harbors[i];

		for (int end = 0; end < 2; end++) {
			corner_id at = g->board.edges[harbor->edge].ends[end];

			if (is_building(g, at))
				lower_rates(&g->players[g->corners[at].owner].bank_rates, harbor);
		}
	}
	FOR_EACH_MODULE_WITH(lower_bank_rates, module, g) {
		for (int seat = 0; seat < g->player_count; seat++)
			module->lower_bank_rates(g, seat, &g->players[seat].bank_rates);
	}
}

void pieces_recount(struct game *g)
{
	for (int hex = 0; hex < g->board.hex_count; hex++)
		recount_hex(g, hex);
	recount_bank_rates(g);
}

void pieces_set_supply(struct game *g, int piece, int supply)
{
	assert(g->rules->piece_count <= MAX_PIECES && supply <= MAX_SUPPLY);
	g->supply[piece] = supply;
	for (struct player *p = g->players; p < g->players + g->player_count; p++)
		p->stock[piece] = supply - p->placed[piece] - p->lost[piece];
}

void pieces_start(struct game *g)
{
	for (int corner = 0; corner < MAX_CORNERS; corner++)
		g->corners[corner] = NO_PIECE;
	for (int edge = 0; edge < MAX_EDGES; edge++)
		g->edges[edge] = NO_PIECE;
	for (int piece = PIECE_ROAD; piece < g->rules->piece_count; piece++)
		pieces_set_supply(g, piece, g->rules->pieces[piece]->supply);
	pieces_recount(g);
}

void put_on_corner(struct game *g, corner_id corner, struct piece piece)
{
	int8_t former_owner = g->corners[corner].owner;
	/* A seat's own piece on an empty corner matters to its route only where it may join two. */
	int8_t unaffected =
		former_owner == NO_SEAT && !g->modules_with.parts_links ? piece.owner : NO_SEAT;

	exchange(g, &g->corners[corner], piece);
	if (former_owner == piece.owner)
		return;
	for (int seat = 0; seat < g->player_count; seat++) {
		if (seat != unaffected && links_at(g, seat, corner) >= 2)
			recount_route(g, seat);
	}
	for (int i = 0; i < 3; i++) {
		if (g->board.corners[corner].hexes[i] != NO_HEX)
			recount_hex(g, g->board.corners[corner].hexes[i]);
	}
	recount_bank_rates(g);
}

void put_on_edge(struct game *g, edge_id edge, struct piece piece)
{
	int8_t former_owner = g->edges[edge].owner;

	exchange(g, &g->edges[edge], piece);
	if (former_owner != NO_SEAT)
		recount_route(g, former_owner);
	if (piece.owner != NO_SEAT) {
		struct route_search t = { .g = g, .seat = piece.owner };

		count_through(&t, edge, &g->players[piece.owner].route_length);
	}
}

void clear_edges(struct game *g, int seat)
{
	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat)
			exchange(g, &g->edges[edge], NO_PIECE);
	}
	g->players[seat].route_length = 0;
}
