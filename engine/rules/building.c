/* C10 to C13: roads, settlements and cities. A piece that is owed is free. */
#include "engine/rules/modules.h"

const struct event_type event_built = { "built", .topic = TOPIC_BUILDING };
const struct reason why_taken = { "taken", "C10, C11: a piece is already there" };
const struct reason why_too_close = { "too_close", "C11: a building stands beside it" };
const struct reason why_no_route = { "no_route", "C11: none of the seat's roads touches it" };
const struct reason why_not_joined = {
	"not_joined",
	"C10: it touches none of the seat's roads and buildings",
};
const struct reason why_road_blocked = {
	"road_blocked",
	"C10: a road cannot go on past an opponent's building",
};
const struct reason why_no_road_onward = {
	"no_road_onward",
	"a road cannot go on from an abandoned building",
};
const struct reason why_not_at_new_settlement = {
	"not_at_new_settlement",
	"C6: the road must touch the settlement just placed",
};
const struct reason why_no_settlement_there = {
	"no_settlement_there",
	"C12: a city replaces one of the seat's settlements",
};
const struct reason why_out_of_pieces = { "out_of_pieces", "C13: no such piece is left in stock" };

const struct field fields_at_corner[] = {
	{ "at", FIELD_CORNER, FIELD_REQUIRED, AT(struct move, corner) },
	{ NULL },
};

const struct field fields_at_edge[] = {
	{ "at", FIELD_EDGE, FIELD_REQUIRED, AT(struct move, edge) },
	{ NULL },
};

static bool is_owed(const struct game *g, int seat, unsigned occasions)
{
	const struct owed *owed = g->owed_count ? owed_by(g, seat) : NULL;

	return owed && (owed->duty->occasion & occasions);
}

static bool is_free(const struct game *g, int seat)
{
	return is_owed(g, seat, WHEN_FREE_SETTLEMENT | WHEN_FREE_ROAD);
}

struct verdict check_piece_means(const struct game *g, const struct move *m)
{
	int piece = piece_built_by(g->rules, m->rule);

	if (g->players[m->seat].stock[piece] == 0)
		return REFUSED(why_out_of_pieces, .piece = piece);
	if (is_free(g, m->seat))
		return ALLOWED;
	return check_purchase(g, m->seat, &g->rules->pieces[piece]->price);
}

static int piece_to_place(const struct game *g, const struct move *m)
{
	if (g->rules->drafts_a_city && g->turn_number == 0 && m->rule == &move_settle &&
	    g->players[m->seat].placed[PIECE_SETTLEMENT] > 0)
		return PIECE_CITY;
	return piece_built_by(g->rules, m->rule);
}

void apply_build(struct game *g, const struct move *m, struct events *out)
{
	struct piece piece = { piece_to_place(g, m), m->seat };
	const struct piece_kind *kind = g->rules->pieces[piece.type];
	struct piece former = kind->on_edge ? g->edges[m->edge] : g->corners[m->corner];

	if (is_free(g, m->seat))
		owed_one_done(g, m->seat);
	else
		purchase(g, m->seat, &kind->price);
	if (kind->on_edge)
		put_on_edge(g, m->edge, piece);
	else
		put_on_corner(g, m->corner, piece);
	EMIT(out, event_built, .seat = m->seat, .piece = piece.type, .replaced = former.type,
	     .other = former.owner, .corner = kind->on_edge ? NO_CORNER : m->corner,
	     .edge = kind->on_edge ? m->edge : NO_EDGE);
}

bool may_lay_from(const struct game *g, int seat, corner_id corner)
{
	if (is_building(g, corner))
		return g->corners[corner].owner == seat && !game_is_abandoned(g, corner);
	return !opponent_stands_at(g, seat, corner) && links_at(g, seat, corner) > 0;
}

/* Explains why no piece may be laid from either end of the edge. */
static struct verdict unreachable(const struct game *g, const struct move *m)
{
	for (int i = 0; i < 2; i++) {
		corner_id end = g->board.edges[m->edge].ends[i];
		int8_t owner = g->corners[end].owner;

		if (!has_building_at(g, m->seat, end) && links_at(g, m->seat, end) == 0)
			continue;
		if (game_is_abandoned(g, end))
			return REFUSED(why_no_road_onward, .edge = m->edge, .corner = end);
		return REFUSED(why_road_blocked, .edge = m->edge, .corner = end, .other = owner);
	}
	return REFUSED(why_not_joined, .edge = m->edge);
}

/* The corner that the seat's next piece on an edge must touch, or NO_CORNER. */
static corner_id anchor_for(const struct game *g, int seat)
{
	return is_free(g, seat) ? owed_by(g, seat)->corner : NO_CORNER;
}

static bool touches_anchor(const struct game *g, edge_id edge, corner_id anchor)
{
	const corner_id *ends = g->board.edges[edge].ends;

	return anchor == NO_CORNER || ends[0] == anchor || ends[1] == anchor;
}

struct verdict check_link(const struct game *g, const struct move *m)
{
	if (m->edge >= g->board.edge_count)
		return REFUSED_FOR(why_no_such_place);

	struct piece there = g->edges[m->edge];
	const corner_id *ends = g->board.edges[m->edge].ends;
	corner_id anchor = anchor_for(g, m->seat);

	if (there.type != PIECE_NONE)
		return REFUSED(why_taken, .other = there.owner, .piece = there.type,
		               .edge = m->edge);
	if (!touches_anchor(g, m->edge, anchor))
		return REFUSED(why_not_at_new_settlement, .corner = anchor);
	if (!may_lay_from(g, m->seat, ends[0]) && !may_lay_from(g, m->seat, ends[1]))
		return unreachable(g, m);
	return ALLOWED;
}

/* A set of corners or of edges, which gives them back in their order. */
struct place_set {
	uint64_t words[(MAX_EDGES + 63) / 64];
};

static void add_place(struct place_set *set, unsigned place)
{
	set->words[place / 64] |= UINT64_C(1) << place % 64;
}

/* Goes through a set whose places are all below `count`. */
#define FOR_EACH_PLACE(place, set, count) \
	for (int first = 0; first < (count); first += 64) \
		for (uint64_t left = (set).words[first / 64], (place); \
		     left && ((place) = first + __builtin_ctzll(left), true); left &= left - 1)

/* Writes down which of `places` are the seat's, without a branch, and returns how many. */
static int find_own(const struct piece places[], int count, int seat, uint16_t own[])
{
	int found = 0;

	for (int place = 0; place < count; place++) {
		own[found] = place;
		found += places[place].owner == seat;
	}
	return found;
}

static void add_road_ends(const struct game *g, int seat, struct place_set *corners)
{
	edge_id own[MAX_EDGES];
	int count = find_own(g->edges, g->board.edge_count, seat, own);

	for (int i = 0; i < count; i++) {
		add_place(corners, g->board.edges[own[i]].ends[0]);
		add_place(corners, g->board.edges[own[i]].ends[1]);
	}
}

static void add_own_corners(const struct game *g, int seat, struct place_set *corners)
{
	corner_id own[MAX_CORNERS];
	int count = find_own(g->corners, g->board.corner_count, seat, own);

	for (int i = 0; i < count; i++)
		add_place(corners, own[i]);
}

static void add_empty_edges(const struct game *g, corner_id corner, struct place_set *edges)
{
	for (int i = 0; i < 3; i++) {
		edge_id edge = g->board.corners[corner].edges[i];

		if (edge != NO_EDGE)
			edges->words[edge / 64] |= (uint64_t)(g->edges[edge].type == PIECE_NONE)
			                           << edge % 64;
	}
}

void list_links(const struct game *g, struct move *m, struct moves *out)
{
	corner_id anchor = anchor_for(g, m->seat);
	struct place_set corners = { 0 }, edges = { 0 };

	add_road_ends(g, m->seat, &corners);
	add_own_corners(g, m->seat, &corners);
	FOR_EACH_PLACE(corner, corners, g->board.corner_count) {
		if (g->corners[corner].type == PIECE_NONE || may_lay_from(g, m->seat, corner))
			add_empty_edges(g, corner, &edges);
	}
	FOR_EACH_PLACE(edge, edges, g->board.edge_count) {
		if (!touches_anchor(g, edge, anchor))
			continue;
		list_next(out, m->rule, m->seat)->edge = edge;
		list_keep(g, out);
	}
}

bool can_lay_any(const struct game *g, int seat)
{
	for (int piece = PIECE_ROAD; piece < g->rules->piece_count; piece++) {
		const struct piece_kind *kind = g->rules->pieces[piece];
		struct move m = move_of(kind->move, seat);

		if (!kind->on_edge || g->players[seat].stock[piece] == 0)
			continue;
		for (m.edge = 0; m.edge < g->board.edge_count; m.edge++) {
			if (!check_choice(g, &m).why)
				return true;
		}
	}
	return false;
}

const struct move_rule move_road = {
	.name = "road",
	.fields = fields_at_edge,
	.when = WHEN_ACTING | WHEN_SPECIAL | WHEN_FREE_ROAD,
	.check = check_link,
	.check_means = check_piece_means,
	.apply = apply_build,
	.list = list_links,
};

static bool needs_a_road(const struct game *g, int seat)
{
	return g->turn_number > 0 && !is_owed(g, seat, WHEN_FREE_SETTLEMENT);
}

static bool is_taken(const struct game *g, corner_id corner)
{
	return g->corners[corner].type != PIECE_NONE && !game_is_abandoned(g, corner);
}

static struct verdict check_settle(const struct game *g, const struct move *m)
{
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);

	struct piece there = g->corners[m->corner];
	corner_id neighbour = building_beside(g, m->corner);

	if (is_taken(g, m->corner))
		return REFUSED(why_taken, .other = there.owner, .piece = there.type,
		               .corner = m->corner);
	if (neighbour != NO_CORNER)
		return REFUSED(why_too_close, .other = g->corners[neighbour].owner,
		               .piece = g->corners[neighbour].type, .corner = neighbour);
	if (needs_a_road(g, m->seat) && links_at(g, m->seat, m->corner) == 0)
		return REFUSED(why_no_route, .corner = m->corner);
	return ALLOWED;
}

static void list_settle(const struct game *g, struct move *m, struct moves *out)
{
	struct place_set corners = { 0 };

	if (needs_a_road(g, m->seat)) {
		add_road_ends(g, m->seat, &corners);
	} else {
		for (int corner = 0; corner < g->board.corner_count; corner++)
			add_place(&corners, corner);
	}
	FOR_EACH_PLACE(corner, corners, g->board.corner_count) {
		if (is_taken(g, corner) || building_beside(g, corner) != NO_CORNER)
			continue;
		list_next(out, m->rule, m->seat)->corner = corner;
		list_keep(g, out);
	}
}

const struct move_rule move_settle = {
	.name = "settle",
	.fields = fields_at_corner,
	.when = WHEN_ACTING | WHEN_SPECIAL | WHEN_FREE_SETTLEMENT,
	.check = check_settle,
	.check_means = check_piece_means,
	.apply = apply_build,
	.list = list_settle,
};

static struct verdict check_city(const struct game *g, const struct move *m)
{
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	if (!has_building_at(g, m->seat, m->corner) || g->corners[m->corner].type == PIECE_CITY)
		return REFUSED(why_no_settlement_there, .corner = m->corner);
	return ALLOWED;
}

void list_own_buildings(const struct game *g, struct move *m, struct moves *out)
{
	corner_id own[MAX_CORNERS];
	int count = find_own(g->corners, g->board.corner_count, m->seat, own);

	for (int i = 0; i < count; i++) {
		m->corner = own[i];
		list_if_allowed(g, m, out);
	}
}

const struct move_rule move_city = {
	.name = "city",
	.fields = fields_at_corner,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.check = check_city,
	.check_means = check_piece_means,
	.apply = apply_build,
	.list = list_own_buildings,
};

const struct rule_module module_building = { .moves = MOVES(&move_road, &move_settle, &move_city) };
