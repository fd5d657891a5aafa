/* I9 and I13: what the holder of each award may do once in a turn. */
#include "engine/games/inca/modules.h"

const struct event_type event_banished = { "banished" };
const struct reason why_needs_award = { "needs_award",
	                                "I9, I13: the seat does not hold the award" };
const struct reason why_power_used = { "power_used", "I9, I13: that has been done this turn" };
const struct reason why_two_for_one = { "two_for_one", "I9: the swap is 2 cards for 1" };
const struct reason why_robber_elsewhere = {
	"robber_elsewhere",
	"I13: the robber is beside none of the seat's buildings",
};

static struct verdict check_power(const struct game *g, int seat, int award, bool used)
{
	if (g->awards[award] != seat)
		return REFUSED(why_needs_award, .award = award);
	if (used)
		return REFUSED(why_power_used, .award = award);
	return ALLOWED;
}

static struct verdict check_may_swap(const struct game *g, const struct move *m)
{
	struct verdict power = check_power(g, m->seat, AWARD_ROUTE, inca_state(g)->swapped);

	return power.why ? power : check_trading_open(g, m);
}

static struct verdict check_swap(const struct game *g, const struct move *m)
{
	struct verdict may = check_may_swap(g, m); /* before the hand is looked at */

	if (may.why)
		return may;
	if (cards_total(&m->give) != SWAP_PRICE || cards_total(&m->get) != 1)
		return REFUSED_FOR(why_two_for_one);
	return check_exchange(g, m);
}

static void apply_swap(struct game *g, const struct move *m, struct events *out)
{
	inca_state(g)->swapped = true;
	apply_exchange(g, m, out);
}

static void list_swaps(const struct game *g, struct move *m, struct moves *out)
{
	for (int one = 0; one < INCA_KINDS; one++) {
		for (int other = one; other < INCA_KINDS; other++) {
			m->give = cards_of(one, 1);
			m->give.of[other]++;
			if (cards_cover(&g->players[m->seat].hand, &m->give))
				list_gets(g, m, 1, 0, out);
		}
	}
}

const struct move_rule move_swap = {
	.name = "swap",
	.fields = fields_give_get,
	.when = WHEN_ACTING,
	.check = check_swap,
	.check_means = check_may_swap,
	.apply = apply_swap,
	.list = list_swaps,
};

static struct verdict check_banish(const struct game *g, const struct move *m)
{
	struct verdict power = check_power(g, m->seat, AWARD_ARMY, inca_state(g)->banished);

	if (power.why)
		return power;
	if (g->robber == NO_HEX || !(seats_at_hex(g, g->robber) >> m->seat & 1))
		return REFUSED_FOR(why_robber_elsewhere);
	return ALLOWED;
}

static void apply_banish(struct game *g, const struct move *m, struct events *out)
{
	int8_t kind = g->rules->terrains[g->board.hexes[g->robber].terrain].yields;

	EMIT(out, event_banished, .seat = m->seat, .hex = g->robber);
	inca_state(g)->banished = true;
	g->robber = NO_HEX;
	if (kind != NO_KIND && g->bank.of[kind] > 0)
		take_from_bank(g, m->seat, cards_of(kind, 1), out);
}

const struct move_rule move_banish = {
	.name = "banish",
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check = check_banish,
	.apply = apply_banish,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_turn_began)
		inca_state(g)->swapped = inca_state(g)->banished = false;
}

static const struct field saved[] = {
	{ "swapped", FIELD_FLAG, OWN_AT(struct game, struct inca_state, swapped) },
	{ "banished", FIELD_FLAG, OWN_AT(struct game, struct inca_state, banished) },
	{ NULL },
};

/* I11 */
static int combat_cards_played(const struct game *g, int seat)
{
	return g->players[seat].played[DEV_KNIGHT];
}

const struct rule_module module_award_powers = {
	.moves = MOVES(&move_swap, &move_banish),
	.fields = saved,
	.react = react,
	.extra_hand_limit = combat_cards_played,
};
