/* What the effects of several progress cards share: their victims, gifts of cards, and passing. */
#include "engine/games/knights/modules.h"

const struct event_type event_passed = { "passed" };
const struct event_type event_handed = { "handed" };
const struct event_type event_gave = { "gave", .reveals = true };
const struct reason why_no_effect = { "no_effect", "K32: the card would do nothing" };
const struct reason why_wrong_victim = {
	"wrong_victim",
	"K32: the card cannot be played against that seat",
};
const struct reason why_wrong_count = { "wrong_count", "K34, K35: that is not the number owed" };
const struct reason why_commodity_needed = { "commodity_needed", "K1: that takes a commodity" };

struct verdict check_effect(const struct move *m, bool has_effect)
{
	return has_effect ? ALLOWED : REFUSED(why_no_effect, .dev = card_played_by(m->rule));
}

struct verdict check_opponent(const struct game *g, const struct move *m, seat_set fit)
{
	if (fit == 0 || m->other < 0 || m->other >= g->player_count)
		return check_effect(m, false);
	if (!(fit >> m->other & 1))
		return REFUSED(why_wrong_victim, .dev = card_played_by(m->rule), .other = m->other);
	return ALLOWED;
}

seat_set opponents_holding(const struct game *g, int seat, int cards)
{
	seat_set seats = 0;

	for (int other = 0; other < g->player_count; other++)
		seats |= (other != seat && game_hand_size(g, other) >= cards) << other;
	return seats;
}

seat_set opponents_leading(const struct game *g, int seat, int lead)
{
	int least = game_half_points(g, seat) + 2 * lead;
	seat_set seats = 0;

	for (int other = 0; other < g->player_count; other++)
		seats |= (other != seat && game_half_points(g, other) >= least) << other;
	return seats;
}

void hand_over(struct game *g, int from, int to, struct cards cards, struct events *out)
{
	cards_move(&g->players[from].hand, &g->players[to].hand, cards);
	if (cards_total(&cards) > 0)
		EMIT(out, event_handed, .seat = from, .other = to, .count = cards_total(&cards));
	for (int kind = 0; kind < KNIGHTS_KINDS; kind++) {
		for (int i = 0; i < cards.of[kind]; i++) {
			struct event *gave = EMIT(out, event_gave, .seat = from, .other = to);

			gave->secret.kind = kind;
			gave->secret.dev = NO_DEV;
			set_witnesses(g, gave, from, to);
		}
	}
}

int cards_owed(const struct game *g, int seat)
{
	return owed_by(g, seat) ? owed_by(g, seat)->count : 0;
}

void owe_two_cards(struct game *g, const struct duty *duty, int seat, int holder)
{
	owe(g, duty, seat)->count = game_hand_size(g, holder) < 2 ? 1 : 2;
}

void list_picks(const struct game *g, struct move *m, struct cards *picked, struct moves *out)
{
	for (int one = 0; one < KNIGHTS_KINDS; one++) {
		*picked = cards_of(one, 1);
		list_if_allowed(g, m, out);
		for (int other = one; other < KNIGHTS_KINDS; other++) {
			picked->of[other]++;
			list_if_allowed(g, m, out);
			picked->of[other]--;
		}
	}
}

static struct verdict check_give(const struct game *g, const struct move *m)
{
	if (cards_total(&m->give) != cards_owed(g, m->seat))
		return REFUSED(why_wrong_count, .count = cards_owed(g, m->seat));
	if (game_duty(g, m->seat) == &duty_commodity && !has_commodity(&m->give))
		return REFUSED_FOR(why_commodity_needed);
	if (!cards_cover(&g->players[m->seat].hand, &m->give))
		return REFUSED(why_cannot_pay, .give = m->give);
	return ALLOWED;
}

/* For a Commercial Harbor, the resource that was set aside comes in return. */
static void apply_give(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	hand_over(g, m->seat, g->turn, m->give, out);
	hand_over(g, g->turn, m->seat, state_of(g)->shown, out);
	state_of(g)->shown = (struct cards){ 0 };
}

static void list_give(const struct game *g, struct move *m, struct moves *out)
{
	list_picks(g, m, &m->give, out);
}

static const struct field give_fields[] = {
	{ "cards", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, give) },
	{ NULL },
};

const struct move_rule move_give = {
	.name = "give",
	.fields = give_fields,
	.answers = DUTIES(&duty_gift, &duty_commodity),
	.check = check_give,
	.apply = apply_give,
	.list = list_give,
};

static void apply_pass(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	EMIT(out, event_passed, .seat = m->seat);
	decide_route_award(g, out); /* a Deserter and a Diplomat have put that off */
}

const struct move_rule move_pass = {
	.name = "pass",
	.answers = DUTIES(&duty_smith, &duty_deserter, &duty_diplomat, &duty_spy),
	.apply = apply_pass,
};

static const char *fault(const struct game *g)
{
	const struct knights_state *s = knights_state(g);

	for (const struct owed *owed = g->owed; owed < g->owed + g->owed_count; owed++) {
		bool moves_cards = owed->duty == &duty_gift || owed->duty == &duty_commodity ||
		                   owed->duty == &duty_take;

		if ((owed->duty == &duty_spy || owed->duty == &duty_take) && s->victim == NO_SEAT)
			return "a card has been played against nobody";
		if (moves_cards &&
		    (owed->count > 2 || (owed->duty != &duty_take && cards_total(&s->shown) > 1)))
			return "too many cards are owed";
	}
	return NULL;
}

const struct rule_module module_card_effects = {
	.moves = MOVES(&move_give, &move_pass),
	.fault = fault,
};
