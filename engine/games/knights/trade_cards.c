/* K34 and K36: the cards of the trade deck, and the merchant. */
#include <string.h>

#include "engine/games/knights/modules.h"

enum { MERCHANT_RATE = 2 };

const struct duty duty_commodity = { "commodity" }; /* for a Commercial Harbor */
const struct duty duty_take = { "take" }; /* by a Master Merchant */
const struct event_type event_visited = { "visited", .reveals = true };
const struct event_type event_no_commodity = { "no_commodity", .reveals = true };
const struct event_type event_merchant_placed = { "merchant_placed" };
const struct event_type event_fleet = { "fleet" };
const struct reason why_no_visit_left = {
	"no_visit_left",
	"K34: each Commercial Harbor allows one exchange with each opponent",
};
const struct reason why_not_shown = { "not_shown", "K34, K35: the victim does not hold that" };
const struct reason why_wrong_merchant_hex = {
	"wrong_merchant_hex",
	"K34, K45: the merchant goes on land beside the seat's building, and not on gold",
};

static struct verdict check_anyone_has_a_card(const struct game *g, const struct move *m)
{
	return check_effect(m, opponents_holding(g, m->seat, 1));
}

static void apply_harbor(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	for (int seat = 0; seat < g->player_count; seat++)
		state_of(g)->of[seat].harbor_visits += seat != m->seat;
}

const struct move_rule move_harbor = { CARD_MOVE("harbor", check_anyone_has_a_card, apply_harbor) };

static struct verdict check_visit(const struct game *g, const struct move *m)
{
	if (m->other < 0 || m->other >= g->player_count || m->other == m->seat)
		return REFUSED_FOR(why_no_partner);
	if (domain_of(g, m->other)->harbor_visits == 0)
		return REFUSED(why_no_visit_left, .other = m->other);
	if (!is_resource(m->kind))
		return REFUSED_FOR(why_resource_needed);
	if (g->players[m->seat].hand.of[m->kind] == 0)
		return REFUSED(why_cannot_pay, .give = cards_of(m->kind, 1));
	return ALLOWED;
}

static void apply_visit(struct game *g, const struct move *m, struct events *out)
{
	state_of(g)->of[m->other].harbor_visits--;
	EMIT(out, event_visited, .seat = m->seat, .other = m->other);
	if (has_commodity(&g->players[m->other].hand)) {
		state_of(g)->shown = cards_of(m->kind, 1);
		owe(g, &duty_commodity, m->other)->count = 1;
	} else {
		EMIT(out, event_no_commodity, .seat = m->seat, .other = m->other);
	}
}

static void list_visits(const struct game *g, struct move *m, struct moves *out)
{
	for (m->other = 0; m->other < g->player_count; m->other++) {
		if (domain_of(g, m->other)->harbor_visits > 0)
			list_kinds(g, m, out);
	}
}

static const struct field visit_fields[] = {
	{ "with", FIELD_SEAT, FIELD_REQUIRED, AT(struct move, other) },
	{ "kind", FIELD_KIND, FIELD_REQUIRED, AT(struct move, kind) },
	{ NULL },
};

const struct move_rule move_visit = {
	.name = "visit",
	.fields = visit_fields,
	.when = WHEN_ACTING,
	.check = check_visit,
	.apply = apply_visit,
	.list = list_visits,
};

static struct verdict check_master_merchant(const struct game *g, const struct move *m)
{
	return check_opponent(g, m,
	                      opponents_leading(g, m->seat, 1) & opponents_holding(g, m->seat, 1));
}

static void apply_master_merchant(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	state_of(g)->victim = m->other;
	state_of(g)->shown = g->players[m->other].hand;
	owe_two_cards(g, &duty_take, m->seat, m->other);
}

const struct move_rule move_master_merchant = {
	CARD_MOVE("master-merchant", check_master_merchant, apply_master_merchant),
	.fields = fields_victim,
	.list = list_opponents,
};

static struct verdict check_take(const struct game *g, const struct move *m)
{
	if (cards_total(&m->get) != cards_owed(g, m->seat))
		return REFUSED(why_wrong_count, .count = cards_owed(g, m->seat));
	return cards_cover(&knights_state(g)->shown, &m->get) ? ALLOWED
	                                                      : REFUSED_FOR(why_not_shown);
}

static void apply_take(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	state_of(g)->shown = (struct cards){ 0 };
	hand_over(g, state_of(g)->victim, m->seat, m->get, out);
}

static void list_take(const struct game *g, struct move *m, struct moves *out)
{
	list_picks(g, m, &m->get, out);
}

static const struct field take_fields[] = {
	{ "cards", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, get) },
	{ NULL },
};

const struct move_rule move_take = {
	.name = "take",
	.fields = take_fields,
	.answers = DUTIES(&duty_take),
	.check = check_take,
	.apply = apply_take,
	.list = list_take,
};

static struct verdict check_merchant(const struct game *g, const struct move *m)
{
	const struct knights_state *s = knights_state(g);

	if (m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (is_water(g, m->hex) || terrain_at(g, m->hex)->gold ||
	    !(seats_at_hex(g, m->hex) >> m->seat & 1))
		return REFUSED(why_wrong_merchant_hex, .hex = m->hex);
	return check_effect(m, s->merchant != m->hex || s->merchant_holder != m->seat);
}

static void apply_merchant(struct game *g, const struct move *m, struct events *out)
{
	struct knights_state *s = state_of(g);

	spend_card(g, m, out);
	EMIT(out, event_merchant_placed, .seat = m->seat, .other = s->merchant_holder,
	     .hex = m->hex);
	s->merchant = m->hex;
	s->merchant_holder = m->seat;
	recount_bank_rates(g);
}

static const struct field merchant_fields[] = {
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ NULL },
};

const struct move_rule move_merchant = {
	CARD_MOVE("merchant", check_merchant, apply_merchant),
	.fields = merchant_fields,
	.list = list_hexes,
};

static struct verdict check_fleet(const struct game *g, const struct move *m)
{
	return is_resource(m->kind) || is_commodity(m->kind) ? ALLOWED
	                                                     : REFUSED_FOR(why_not_in_these_rules);
}

static void apply_fleet(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	state_of(g)->fleets[m->kind] = true;
	recount_bank_rates(g);
	EMIT(out, event_fleet, .seat = m->seat, .kind = m->kind);
}

const struct move_rule move_fleet = {
	CARD_MOVE("fleet", check_fleet, apply_fleet),
	.fields = fields_kind,
	.list = list_kinds,
};

static struct verdict check_monopoly(const struct game *g, const struct move *m)
{
	if (m->rule == &move_resource_monopoly && !is_resource(m->kind))
		return REFUSED_FOR(why_resource_needed);
	if (m->rule == &move_trade_monopoly && !is_commodity(m->kind))
		return REFUSED_FOR(why_commodity_needed);
	return check_anyone_has_a_card(g, m);
}

static void apply_monopoly(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	monopolise(g, m, is_resource(m->kind) ? 2 : 1, out);
}

const struct move_rule move_resource_monopoly = {
	CARD_MOVE("resource-monopoly", check_monopoly, apply_monopoly),
	.fields = fields_kind,
	.list = list_kinds,
};

const struct move_rule move_trade_monopoly = {
	CARD_MOVE("trade-monopoly", check_monopoly, apply_monopoly),
	.fields = fields_kind,
	.list = list_kinds,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	struct knights_state *s = state_of(g);

	if (event->type != &event_turn_ended)
		return;
	for (int seat = 0; seat < g->player_count; seat++)
		s->of[seat].harbor_visits = 0;
	if (memchr(s->fleets, true, sizeof s->fleets)) {
		memset(s->fleets, 0, sizeof s->fleets);
		recount_bank_rates(g);
	}
}

static void lower_bank_rates(const struct game *g, int seat, struct cards *rates)
{
	const struct knights_state *s = knights_state(g);

	for (int kind = 0; kind < KNIGHTS_KINDS && seat == g->turn; kind++) {
		if (s->fleets[kind])
			rates->of[kind] = MERCHANT_RATE;
	}
	if (seat == s->merchant_holder && s->merchant != NO_HEX &&
	    terrain_at(g, s->merchant)->yields != NO_KIND)
		rates->of[terrain_at(g, s->merchant)->yields] = MERCHANT_RATE;
}

static int extra_half_points(const struct game *g, int seat)
{
	return knights_state(g)->merchant_holder == seat ? 2 : 0;
}

const struct rule_module module_trade_cards = {
	.moves = MOVES(&move_harbor, &move_visit, &move_master_merchant, &move_take, &move_merchant,
	               &move_fleet, &move_resource_monopoly, &move_trade_monopoly),
	.duties = DUTIES(&duty_commodity, &duty_take),
	.react = react,
	.extra_half_points = extra_half_points,
	.lower_bank_rates = lower_bank_rates,
};
