/* K35, K37, K43 and K46: which roads and ships may leave the board, and the Diplomat. */
#include "engine/games/knights/modules.h"

const struct duty duty_diplomat = { "diplomat", WHEN_FREE_ROAD };
const struct event_type event_link_lifted = { "link_lifted" };
const struct reason why_nothing_there = { "nothing_there", "K35: no road or ship is there" };
const struct reason why_not_open = { "not_open", "K37: that road or ship is not open" };
const struct reason why_cuts_off_knight = {
	"cuts_off_knight",
	"K37, K43: a knight would be cut off from all its owner's buildings",
};
const struct reason why_same_edge = { "same_edge", "K35: the piece must go to another edge" };
const struct reason why_same_piece = {
	"same_piece",
	"K46: the piece comes back as what it was, road or ship",
};

static struct verdict check_knights_stay_connected(const struct game *g, edge_id edge)
{
	return holds_a_knight(g, edge) ? REFUSED(why_cuts_off_knight, .edge = edge) : ALLOWED;
}

static struct verdict check_diplomat(const struct game *g, const struct move *m)
{
	if (m->edge >= g->board.edge_count)
		return REFUSED_FOR(why_no_such_place);
	if (g->edges[m->edge].type == PIECE_NONE)
		return REFUSED(why_nothing_there, .edge = m->edge);
	if (!link_is_open(g, m->edge))
		return REFUSED(why_not_open, .edge = m->edge);
	return check_knights_stay_connected(g, m->edge);
}

static void apply_diplomat(struct game *g, const struct move *m, struct events *out)
{
	struct piece lifted = g->edges[m->edge];

	spend_card(g, m, out);
	put_on_edge(g, m->edge, NO_PIECE);
	EMIT(out, event_link_lifted, .seat = m->seat, .other = lifted.owner, .piece = lifted.type,
	     .edge = m->edge);
	if (lifted.owner == m->seat) {
		state_of(g)->lifted_piece = lifted.type;
		state_of(g)->lifted_from = m->edge;
		owe(g, &duty_diplomat, m->seat);
		if (can_lay_any(g, m->seat))
			return;
		owed_done(g, m->seat);
	}
	decide_route_award(g, out);
}

static void list_diplomat(const struct game *g, struct move *m, struct moves *out)
{
	for (m->edge = 0; m->edge < g->board.edge_count; m->edge++)
		list_if_allowed(g, m, out);
}

const struct move_rule move_diplomat = {
	CARD_MOVE("diplomat", check_diplomat, apply_diplomat),
	.fields = fields_at_edge,
	.list = list_diplomat,
};

static struct verdict check_link_move(const struct game *g, const struct move *m)
{
	const struct knights_state *s = knights_state(g);

	if (m->rule == &move_move_ship)
		return check_knights_stay_connected(g, ship_origin(m));
	if ((m->rule != &move_road && m->rule != &move_ship) ||
	    game_duty(g, m->seat) != &duty_diplomat)
		return ALLOWED;
	if (piece_built_by(g->rules, m->rule) != s->lifted_piece)
		return REFUSED(why_same_piece, .edge = m->edge, .piece = s->lifted_piece);
	if (m->edge == s->lifted_from)
		return REFUSED(why_same_edge, .edge = m->edge, .piece = s->lifted_piece);
	return ALLOWED;
}

static const char *fault(const struct game *g)
{
	return knights_state(g)->lifted_piece < g->rules->piece_count
	               ? NULL
	               : "the Diplomat has lifted no known piece";
}

const struct rule_module module_diplomat = {
	.moves = MOVES(&move_diplomat),
	.duties = DUTIES(&duty_diplomat),
	.fault = fault,
	.check_move = check_link_move,
};
