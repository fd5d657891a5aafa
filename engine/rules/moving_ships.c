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

static bool is_ship_of(const struct game *g, int seat, edge_id edge)
{
	return edge < g->board.edge_count && g->edges[edge].owner == seat &&
	       g->rules->pieces[g->edges[edge].type]->move == &move_ship;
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
	if (!link_is_open(g, edge))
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
