/* K18 to K21 and K42: an active knight moves, displaces another, or chases the robber. */
#include "engine/games/knights/modules.h"

/* `corner` is where the knight stood, and `count` its strength. */
const struct duty duty_knight_retreat = { "knight_retreat" };
const struct event_type event_knight_moved = { "knight_moved" };
const struct event_type event_displaced = { "displaced" };
const struct event_type event_knight_retreated = { "knight_retreated" };
const struct event_type event_knight_lost = { "knight_lost" };
const struct event_type event_chased = { "chased" };
const struct reason why_not_active = { "not_active", "K18: that knight is not active" };
const struct reason why_just_activated = {
	"just_activated",
	"K18: that knight was activated in this turn",
};
const struct reason why_out_of_reach = {
	"out_of_reach",
	"K19: the seat's roads do not lead the knight there",
};
const struct reason why_not_weaker = { "not_weaker", "K20: only a weaker knight is displaced" };
const struct reason why_nothing_to_chase = {
	"nothing_to_chase",
	"K21: the knight is at no corner of the robber's hex",
};
const struct reason why_chase_the_other = {
	"chase_the_other",
	"K44: a chase moves only the one that the knight stands beside",
};

/* Where one knight can get to along its owner's roads and ships. */
struct reach {
	const struct game *g;
	int seat;
	edge_id without; /* a piece to leave out, or NO_EDGE */
	bool passes_opponents;
	bool crossed[MAX_EDGES][2]; /* towards each of the edge's ends */
	bool corners[MAX_CORNERS];
};

/* `came_by` is the type of piece that led to `from`, or PIECE_NONE at the start. */
static void spread(struct reach *r, corner_id from, int came_by)
{
	const struct game *g = r->g;
	const struct corner *corner = &g->board.corners[from];

	for (int i = 0; i < 3; i++) {
		edge_id edge = corner->edges[i];
		corner_id to = corner->neighbours[i];

		if (edge == NO_EDGE || edge == r->without || g->edges[edge].owner != r->seat ||
		    r->crossed[edge][to > from])
			continue;
		if (came_by != PIECE_NONE && came_by != g->edges[edge].type &&
		    game_parts_links(g, r->seat, from))
			continue;
		r->crossed[edge][to > from] = r->corners[to] = true;
		if (r->passes_opponents || !opponent_stands_at(g, r->seat, to))
			spread(r, to, g->edges[edge].type);
	}
}

static void find_reach(struct reach *r, const struct game *g, int seat, corner_id from)
{
	*r = (struct reach){ g, seat, NO_EDGE };
	spread(r, from, PIECE_NONE);
	r->corners[from] = false;
}

static bool is_connected(const struct game *g, corner_id knight, edge_id without)
{
	struct reach r = { g, g->corners[knight].owner, without, .passes_opponents = true };

	spread(&r, knight, PIECE_NONE);
	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (r.corners[corner] && has_building_at(g, r.seat, corner))
			return true;
	}
	return false;
}

bool holds_a_knight(const struct game *g, edge_id edge)
{
	const corner_id *knights = domain_of(g, g->edges[edge].owner)->army.at;

	for (int i = 0; i < KNIGHTS_EACH; i++) {
		if (knights[i] != NO_CORNER && !is_connected(g, knights[i], edge) &&
		    is_connected(g, knights[i], NO_EDGE))
			return true;
	}
	return false;
}

static struct verdict check_ready(const struct game *g, int seat, corner_id corner)
{
	struct verdict own = check_own_knight(g, seat, corner);

	if (own.why)
		return own;
	if (!knight_is_active(g, corner))
		return REFUSED(why_not_active, .corner = corner);
	return knight_can_act(g, corner) ? ALLOWED : REFUSED(why_just_activated, .corner = corner);
}

/* A knight of `strength` may displace weaker ones, so 0 asks for an empty corner. */
static struct verdict check_goal(const struct game *g, const struct move *m, corner_id from,
                                 int strength)
{
	struct reach reach;

	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	struct piece there = g->corners[m->corner];

	if (strength > 0 && there.owner != m->seat && knight_strength(g, m->corner)) {
		if (knight_strength(g, m->corner) >= strength)
			return REFUSED(why_not_weaker, .corner = m->corner);
	} else if (there.type != PIECE_NONE) {
		return REFUSED(why_taken, .other = there.owner, .piece = there.type,
		               .corner = m->corner);
	}
	find_reach(&reach, g, m->seat, from);
	return reach.corners[m->corner] ? ALLOWED : REFUSED(why_out_of_reach, .corner = m->corner);
}

static struct verdict check_move_knight(const struct game *g, const struct move *m)
{
	corner_id from = KNIGHTS_MOVE(m)->from;
	struct verdict ready = check_ready(g, m->seat, from);

	return ready.why ? ready : check_goal(g, m, from, knight_strength(g, from));
}

static void put_to_rest(struct game *g, corner_id corner)
{
	state_of(g)->of[g->corners[corner].owner].army.active[knight_index(g, corner)] = false;
}

static void shift(struct game *g, corner_id from, corner_id to)
{
	struct piece knight = g->corners[from];

	state_of(g)->of[knight.owner].army.at[knight_index(g, from)] = to;
	put_on_corner(g, from, NO_PIECE);
	put_on_corner(g, to, knight);
}

void displace(struct game *g, int seat, corner_id corner, corner_id from, struct events *out)
{
	struct piece loser = g->corners[corner];
	struct owed *retreat = owe(g, &duty_knight_retreat, loser.owner);

	retreat->corner = corner;
	retreat->count = knight_strength(g, corner);
	state_of(g)->was_active = knight_is_active(g, corner);
	remove_knight(g, corner);
	if (from != NO_CORNER)
		shift(g, from, corner);
	EMIT(out, event_displaced, .seat = seat, .other = loser.owner, .piece = loser.type,
	     .corner = corner);
	if (has_corner_for(g, move_of(&move_knight_retreat, loser.owner)))
		return;
	owed_done(g, loser.owner);
	EMIT(out, event_knight_lost, .seat = loser.owner, .piece = loser.type, .corner = corner);
	decide_route_award(g, out);
}

static void apply_move_knight(struct game *g, const struct move *m, struct events *out)
{
	corner_id from = KNIGHTS_MOVE(m)->from;

	put_to_rest(g, from);
	EMIT(out, event_knight_moved, .seat = m->seat, .corner = m->corner,
	     .piece = g->corners[from].type, OWN(.from = from));
	if (knight_strength(g, m->corner)) {
		displace(g, m->seat, m->corner, from, out);
	} else {
		shift(g, from, m->corner);
		decide_route_award(g, out);
	}
}

static void list_knight_moves(const struct game *g, struct move *m, struct moves *out)
{
	const corner_id *knights = domain_of(g, m->seat)->army.at;

	for (int i = 0; i < KNIGHTS_EACH; i++) {
		KNIGHTS_MOVE(m)->from = knights[i];
		if (knights[i] != NO_CORNER && knight_can_act(g, knights[i]))
			list_reached(g, m, out);
	}
}

static const struct field move_knight_fields[] = {
	{ "from", FIELD_CORNER, FIELD_REQUIRED, MOVE_AT(from) },
	{ "to", FIELD_CORNER, FIELD_REQUIRED, AT(struct move, corner) },
	{ NULL },
};

const struct move_rule move_move_knight = {
	.name = "move-knight",
	.fields = move_knight_fields,
	.when = WHEN_ACTING,
	.check = check_move_knight,
	.apply = apply_move_knight,
	.list = list_knight_moves,
};

static struct verdict check_retreat(const struct game *g, const struct move *m)
{
	if (game_duty(g, m->seat) != &duty_knight_retreat)
		return REFUSED_FOR(why_nothing_owed);
	return check_goal(g, m, owed_by(g, m->seat)->corner, 0);
}

static void apply_retreat(struct game *g, const struct move *m, struct events *out)
{
	place_knight(g, m->seat, m->corner, owed_by(g, m->seat)->count, state_of(g)->was_active);
	owed_done(g, m->seat);
	EMIT(out, event_knight_retreated, .seat = m->seat, .corner = m->corner,
	     .piece = g->corners[m->corner].type);
	decide_route_award(g, out);
}

const struct move_rule move_knight_retreat = {
	.name = "retreat",
	.fields = fields_at_corner,
	.answers = DUTIES(&duty_knight_retreat),
	.check = check_retreat,
	.apply = apply_retreat,
	.list = list_reached,
};

static bool stands_at(const struct game *g, corner_id corner, hex_id hex)
{
	const hex_id *hexes = g->board.corners[corner].hexes;

	return hex != NO_HEX && (hexes[0] == hex || hexes[1] == hex || hexes[2] == hex);
}

static bool stands_at_pirate(const struct game *g, corner_id corner)
{
	return ruleset_has_move(g->rules, &move_pirate) && stands_at(g, corner, pirate_hex(g));
}

static struct verdict check_chase(const struct game *g, const struct move *m)
{
	struct verdict ready = check_ready(g, m->seat, m->corner);

	if (!knights_state(g)->attacked)
		return REFUSED_FOR(why_before_first_attack);
	if (!ready.why && !stands_at(g, m->corner, g->robber) && !stands_at_pirate(g, m->corner))
		return REFUSED(why_nothing_to_chase, .corner = m->corner);
	return ready;
}

static void apply_chase(struct game *g, const struct move *m, struct events *out)
{
	put_to_rest(g, m->corner);
	owe(g, &duty_robber, m->seat)->corner = m->corner;
	EMIT(out, event_chased, .seat = m->seat, .corner = m->corner,
	     .piece = g->corners[m->corner].type);
}

const struct move_rule move_chase = {
	.name = "chase",
	.fields = fields_at_corner,
	.when = WHEN_ACTING,
	.check = check_chase,
	.apply = apply_chase,
	.list = list_own_buildings,
};

static struct verdict check_who_is_chased(const struct game *g, const struct move *m)
{
	if ((m->rule != &move_robber && m->rule != &move_pirate) ||
	    game_duty(g, m->seat) != &duty_robber)
		return ALLOWED;
	corner_id knight = owed_by(g, m->seat)->corner;

	if (knight == NO_CORNER || (m->rule == &move_robber ? stands_at(g, knight, g->robber)
	                                                    : stands_at_pirate(g, knight)))
		return ALLOWED;
	return REFUSED(why_chase_the_other, .corner = knight);
}

static const char *fault(const struct game *g)
{
	for (const struct owed *owed = g->owed; owed < g->owed + g->owed_count; owed++) {
		if (owed->duty != &duty_knight_retreat && owed->duty != &duty_deserter)
			continue;
		if (owed->count < 1 || owed->count > MIGHTY)
			return "a knight of no strength is owed";
		if (owed->duty == &duty_knight_retreat &&
		    (owed->corner == NO_CORNER ||
		     !g->players[owed->seat].stock[PIECE_BASIC + owed->count - 1]))
			return "a knight has to retreat from nowhere";
	}
	return NULL;
}

const struct rule_module module_knight_actions = {
	.moves = MOVES(&move_move_knight, &move_knight_retreat, &move_chase),
	.duties = DUTIES(&duty_knight_retreat),
	.fault = fault,
	.check_move = check_who_is_chased,
};
