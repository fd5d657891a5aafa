/* S10 to S12 and S14: once in a turn, an open ship may move. */
#include "engine/rules/modules.h"

const struct event_type event_ship_moved = { "ship_moved" };
const struct reason why_no_ship_there = { "no_ship_there", "S10: the seat has no ship there" };
const struct reason why_ship_is_new = { "ship_is_new", "S10: that ship was placed in this turn" };
const struct reason why_ship_closed = { "ship_closed", "S11, S12: that ship is not open" };
const struct reason why_ship_stays = { "ship_stays", "S10: the ship must go to another edge" };
const struct reason why_one_ship_a_turn = {
	"one_ship_a_turn",
	"S10: a ship has been moved in this turn",
};

/* What has happened in this turn. */
struct log {
	bool moved;
	edge_id placed[MAX_SUPPLY]; /* the unused ones are NO_EDGE */
};

/* A walk along one seat's ships, which leaves out the ship that is in question. */
struct walk {
	const struct game *g;
	int seat;
	edge_id ship;
	bool visited[MAX_CORNERS];
};

static bool is_ship_of(const struct game *g, int seat, edge_id edge)
{
	return edge < g->board.edge_count && g->edges[edge].owner == seat &&
	       g->rules->pieces[g->edges[edge].type]->move == &move_ship;
}

static bool has_building(const struct walk *w, corner_id corner)
{
	return w->g->corners[corner].owner == w->seat;
}

/* The corner to which a ship leads along one side of `from`, unless it is visited; or NO_CORNER. */
static corner_id step(const struct walk *w, corner_id from, int side)
{
	const struct corner *corner = &w->g->board.corners[from];

	if (corner->edges[side] == w->ship || !is_ship_of(w->g, w->seat, corner->edges[side]) ||
	    w->visited[corner->neighbours[side]])
		return NO_CORNER;
	return corner->neighbours[side];
}

static bool is_loose_end(const struct walk *w, corner_id end)
{
	return !has_building(w, end) && step(w, end, 0) == NO_CORNER &&
	       step(w, end, 1) == NO_CORNER && step(w, end, 2) == NO_CORNER;
}

/* Whether ships lead from `from` to a building and, by other corners, from `then` to another. */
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

/* Whether ships lead from `from` to `to` with no building between the two. */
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

static bool is_open(const struct game *g, int seat, edge_id ship)
{
	const corner_id *ends = g->board.edges[ship].ends;
	struct walk w = { g, seat, ship };

	if (is_loose_end(&w, ends[0]) || is_loose_end(&w, ends[1]))
		return true;
	w.visited[ends[0]] = w.visited[ends[1]] = true;
	if (reaches_buildings(&w, ends[0], ends[1]))
		return false;
	w.visited[ends[1]] = false;
	return closes_ring(&w, ends[0], ends[1]);
}

/* The entry that holds `edge`, or NULL. */
static const edge_id *find_placed(const struct log *log, edge_id edge)
{
	for (int i = 0; i < MAX_SUPPLY; i++) {
		if (log->placed[i] == edge)
			return &log->placed[i];
	}
	return NULL;
}

struct verdict check_ship_may_leave(const struct game *g, int seat, edge_id edge)
{
	if (edge >= g->board.edge_count)
		return REFUSED_FOR(why_no_such_place);
	if (!is_ship_of(g, seat, edge))
		return REFUSED(why_no_ship_there, .edge = edge);
	if (find_placed(module_state(g, &module_moving_ships), edge))
		return REFUSED(why_ship_is_new, .edge = edge);
	if (!is_open(g, seat, edge))
		return REFUSED(why_ship_closed, .edge = edge);
	return ruleset_has_move(g->rules, &move_pirate) ? check_clear_of_pirate(g, edge) : ALLOWED;
}

struct move ship_move(int seat, edge_id from, edge_id to)
{
	struct move m = move_of(&move_move_ship, seat);

	OWN_MOVE(struct ship_origin, &m)->from = from;
	m.edge = to;
	return m;
}

static struct verdict check_move_ship(const struct game *g, const struct move *m)
{
	struct verdict verdict = check_ship_may_leave(g, m->seat, ship_origin(m));
	struct move new_ship = move_of(&move_ship, m->seat);

	if (verdict.why)
		return verdict;
	if (m->edge == ship_origin(m))
		return REFUSED(why_ship_stays, .edge = m->edge);
	struct game lifted = *g;

	lifted.edges[ship_origin(m)] = NO_PIECE;
	new_ship.edge = m->edge;
	return check_choice(&lifted, &new_ship);
}

bool has_moved_a_ship(const struct game *g)
{
	const struct log *log = module_state(g, &module_moving_ships);

	return log->moved;
}

static struct verdict check_none_moved(const struct game *g, const struct move *m)
{
	return has_moved_a_ship(g) ? REFUSED_FOR(why_one_ship_a_turn) : ALLOWED;
}

static void apply_move_ship(struct game *g, const struct move *m, struct events *out)
{
	struct log *log = module_state(g, &module_moving_ships);
	struct piece ship = g->edges[ship_origin(m)];

	log->moved = true;
	put_on_edge(g, ship_origin(m), NO_PIECE);
	put_on_edge(g, m->edge, ship);
	EMIT(out, event_ship_moved, .seat = m->seat, .edge = m->edge,
	     .own = OWN_FACTS_OF(struct ship_origin, ship_origin(m)));
}

/*
 * Lifting a ship opens no other edge, so it can go only where a new one could. The moves of 15
 * ships always fit the list. With a map's larger stock it may fill up: see game_legal().
 */
static void list_ship_moves(const struct game *g, struct move *m, struct moves *out)
{
	struct moves sites;

	game_sites(g, m->seat, &move_ship, &sites);
	for (edge_id from = 0; from < g->board.edge_count; from++) {
		if (g->edges[from].owner != m->seat || check_ship_may_leave(g, m->seat, from).why)
			continue;
		for (int i = 0; i < sites.count && out->count < MAX_MOVES; i++) {
			*m = ship_move(m->seat, from, sites.items[i].edge);
			list_if_allowed(g, m, out);
		}
	}
}

static const struct field move_fields[] = {
	{ "from", FIELD_EDGE, FIELD_REQUIRED, OWN_AT(struct move, struct ship_origin, from) },
	{ "to", FIELD_EDGE, FIELD_REQUIRED, AT(struct move, edge) },
	{ NULL },
};

const struct move_rule move_move_ship = {
	.name = "move-ship",
	.fields = move_fields,
	.when = WHEN_ACTING,
	.check = check_move_ship,
	.check_means = check_none_moved,
	.apply = apply_move_ship,
	.list = list_ship_moves,
};

static void clear_log(struct game *g)
{
	struct log *log = module_state(g, &module_moving_ships);

	log->moved = false;
	for (int i = 0; i < MAX_SUPPLY; i++)
		log->placed[i] = NO_EDGE;
}

static void note_new_ship(struct game *g, edge_id edge)
{
	struct log *log = module_state(g, &module_moving_ships);
	const edge_id *unused = find_placed(log, NO_EDGE);

	if (unused)
		log->placed[unused - log->placed] = edge;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	const struct facts *f = &event->facts;

	if (event->type == &event_turn_began)
		clear_log(g);
	else if (event->type == &event_built && is_ship_of(g, g->turn, f->edge))
		note_new_ship(g, f->edge);
	else if (event->type == &event_ship_moved)
		decide_route_award(g, out);
}

static const struct field saved[] = {
	{ "ship_moved", FIELD_FLAG, AT(struct log, moved) },
	{ "new_ships", FIELD_EDGE, LIST_AT(struct log, placed) },
	{ NULL },
};

const struct rule_module module_moving_ships = {
	.moves = MOVES(&move_move_ship),
	.state_size = sizeof(struct log),
	.state_fields = saved,
	.start = clear_log,
	.react = react,
};
