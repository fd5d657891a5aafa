/* C14 and C15: trades with the bank and between players, and their order with building. */
#include "engine/rules/modules.h"

const struct event_type event_banked = { "banked" };
const struct event_type event_traded = { "traded" };
const struct reason why_cannot_pay = { "cannot_pay", "the seat does not hold those cards" };
const struct reason why_partner_cannot_pay = {
	"partner_cannot_pay",
	"C15: the partner does not hold those cards",
};
const struct reason why_bank_lacks = { "bank_lacks", "C13: the bank does not have those cards" };
const struct reason why_wrong_rate = { "wrong_rate", "C14: that is not the seat's best rate" };
const struct reason why_one_sided = { "one_sided", "C15: both sides must give something" };
const struct reason why_same_kind = { "same_kind", "C14, C15: a kind is on both sides" };
const struct reason why_no_partner = { "no_partner", "C15: a trade needs another seat" };
const struct reason why_no_deals = { "no_deals",
	                             "deals=off: players do not trade with each other" };
const struct reason why_no_paired_deals = {
	"no_paired_deals",
	"C26: a paired turn has no trades between players",
};
const struct reason why_trading_closed = {
	"trading_closed",
	"trading=before-build: there is no trade after building",
};
const struct reason why_building_closed = {
	"building_closed",
	"trading=around-build: there is no building after the second round of trades",
};

const struct field fields_give_get[] = {
	{ "give", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, give) },
	{ "get", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, get) },
	{ NULL },
};

void purchase(struct game *g, int seat, const struct cards *price)
{
	cards_move(&g->players[seat].hand, &g->bank, *price);
	g->built = !g->turn_over; /* a special step is no part of anybody's turn */
}

struct verdict check_trading_open(const struct game *g, const struct move *m)
{
	if (g->options.trading == TRADING_BEFORE_BUILD && g->built)
		return REFUSED_FOR(why_trading_closed);
	return ALLOWED;
}

static void swap_cards(struct game *g, const struct move *m, struct cards *partner)
{
	cards_move(&g->players[m->seat].hand, partner, m->give);
	cards_move(partner, &g->players[m->seat].hand, m->get);
	g->traded_since_building = g->built;
}

static int kind_on_both_sides(const struct move *m)
{
	int16_t any = 0; /* as wide as a count, so that all kinds are compared at once */

	for (int kind = 0; kind < MAX_KINDS; kind++)
		any |= (m->give.of[kind] > 0) & (m->get.of[kind] > 0);
	for (int kind = 0; any && kind < MAX_KINDS; kind++) {
		if (m->give.of[kind] > 0 && m->get.of[kind] > 0)
			return kind;
	}
	return NO_KIND;
}

struct verdict check_bank_has(const struct game *g, const struct cards *cards)
{
	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		if (cards->of[kind] > g->bank.of[kind])
			return REFUSED(why_bank_lacks, .kind = kind, .count = g->bank.of[kind]);
	}
	return ALLOWED;
}

struct verdict check_exchange(const struct game *g, const struct move *m)
{
	int shared = kind_on_both_sides(m);

	if (shared != NO_KIND)
		return REFUSED(why_same_kind, .kind = shared);
	if (!cards_cover(&g->bank, &m->get))
		return check_bank_has(g, &m->get);
	if (!cards_cover(&g->players[m->seat].hand, &m->give))
		return REFUSED(why_cannot_pay, .give = m->give);
	return ALLOWED;
}

void apply_exchange(struct game *g, const struct move *m, struct events *out)
{
	swap_cards(g, m, &g->bank);
	EMIT(out, event_banked, .seat = m->seat, .give = m->give, .get = m->get);
}

/* Whether `give` falls into exactly `lots` lots of alike cards. */
static bool makes_lots(const struct cards *rates, const struct cards *give, int lots)
{
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (give->of[kind] == 0)
			continue;
		if (give->of[kind] % rates->of[kind] != 0)
			return false;
		lots -= give->of[kind] / rates->of[kind];
	}
	return lots == 0;
}

/* How many of the cards that `m` gets are paid for with bundles, or -1 if the price is wrong. */
static int bought_by_bundles(const struct game *g, const struct move *m)
{
	struct cards rest = m->give, bundled = { 0 };
	int bought = 0;

	while (!makes_lots(&g->players[m->seat].bank_rates, &rest, cards_total(&m->get) - bought)) {
		if (g->rules->bundle_yield == 0 || !cards_cover(&rest, &g->rules->bundle))
			return -1;
		cards_move(&rest, &bundled, g->rules->bundle);
		bought += g->rules->bundle_yield;
	}
	return bought;
}

/* As check_exchange(), but up to `most` of the cards that `m` gets may be of kinds that it gives.
 */
static struct verdict check_overlapping_exchange(const struct game *g, const struct move *m,
                                                 int most)
{
	struct move net = *m;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		most -= m->give.of[kind] > 0 ? m->get.of[kind] : 0;
	if (most < 0)
		return REFUSED(why_same_kind, .kind = kind_on_both_sides(m));
	if (!cards_cover(&g->players[m->seat].hand, &m->give))
		return REFUSED(why_cannot_pay, .give = m->give);
	net.give = cards_lacking(&m->get, &m->give);
	net.get = cards_lacking(&m->give, &m->get);
	return check_exchange(g, &net);
}

static struct verdict check_bank(const struct game *g, const struct move *m)
{
	int by_bundles = bought_by_bundles(g, m);

	if (cards_total(&m->get) == 0 || by_bundles < 0)
		return REFUSED(why_wrong_rate, .give = m->give, .get = m->get);
	if (by_bundles > 0 && g->rules->bundle_buys_any && g->rules->bundle_buys_any(&g->options))
		return check_overlapping_exchange(g, m, by_bundles);
	return check_exchange(g, m);
}

void list_gets(const struct game *g, struct move *m, int count, int first, struct moves *out)
{
	if (count == 0) {
		list_if_allowed(g, m, out);
		return;
	}
	for (int kind = first; kind < g->rules->kind_count; kind++) {
		if (m->give.of[kind] > 0)
			continue;
		m->get.of[kind]++;
		list_gets(g, m, count - 1, kind, out);
		m->get.of[kind]--;
	}
}

static void list_lots(const struct game *g, int seat, int given, struct moves *out)
{
	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		if (kind == given || g->bank.of[kind] == 0)
			continue;
		struct move *m = list_next(out, &move_bank, seat);

		m->give = cards_of(given, game_bank_rate(g, seat, given));
		m->get = cards_of(kind, 1);
		list_keep(g, out);
	}
}

static void list_bank(const struct game *g, struct move *m, struct moves *out)
{
	const struct cards *hand = &g->players[m->seat].hand;
	const struct cards *rates = &g->players[m->seat].bank_rates;

	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		if (hand->of[kind] >= rates->of[kind])
			list_lots(g, m->seat, kind, out);
	}
	if (g->rules->bundle_yield > 0 && cards_cover(hand, &g->rules->bundle)) {
		m->give = g->rules->bundle;
		list_gets(g, m, g->rules->bundle_yield, 0, out);
	}
}

const struct move_rule move_bank = {
	.name = "bank",
	.fields = fields_give_get,
	.when = WHEN_ACTING,
	.check = check_bank,
	.check_means = check_trading_open,
	.apply = apply_exchange,
	.list = list_bank,
};

/* On a view, cards that are not shown may be of any kind. */
static bool may_hold(const struct player *p, const struct cards *cards)
{
	struct cards lacking = cards_lacking(&p->hand, cards);

	return cards_total(&lacking) <= p->unseen_cards;
}

bool game_allows_deals(const struct game *g)
{
	return g->options.deals && !g->paired;
}

static struct verdict check_trade(const struct game *g, const struct move *m)
{
	if (!game_allows_deals(g))
		return g->options.deals ? REFUSED_FOR(why_no_paired_deals)
		                        : REFUSED_FOR(why_no_deals);
	if (m->other < 0 || m->other >= g->player_count || m->other == m->seat)
		return REFUSED_FOR(why_no_partner);

	int sides = (cards_total(&m->give) > 0) + (cards_total(&m->get) > 0);
	int shared = kind_on_both_sides(m);
	struct verdict open = check_trading_open(g, m); /* before any hand is looked at */

	if (open.why)
		return open;
	if (sides < (g->options.gifts ? 1 : 2))
		return REFUSED_FOR(why_one_sided);
	if (shared != NO_KIND)
		return REFUSED(why_same_kind, .kind = shared);
	if (!may_hold(&g->players[m->seat], &m->give))
		return REFUSED(why_cannot_pay, .give = m->give);
	if (!may_hold(&g->players[m->other], &m->get))
		return REFUSED(why_partner_cannot_pay, .other = m->other);
	return ALLOWED;
}

static void apply_trade(struct game *g, const struct move *m, struct events *out)
{
	swap_cards(g, m, &g->players[m->other].hand);
	EMIT(out, event_traded, .seat = m->seat, .other = m->other, .give = m->give, .get = m->get);
}

/* There are too many to list. */
static void list_no_trades(const struct game *g, struct move *m, struct moves *out)
{
}

static const struct field trade_fields[] = {
	{ "with", FIELD_SEAT, FIELD_REQUIRED, AT(struct move, other) },
	{ "give", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, give) },
	{ "get", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, get) },
	{ NULL },
};

const struct move_rule move_trade = {
	.name = "trade",
	.fields = trade_fields,
	.when = WHEN_ACTING,
	.irrevocable = true, /* it took two to agree */
	.check = check_trade,
	.apply = apply_trade,
	.list = list_no_trades,
};

static const struct field saved[] = {
	{ "built", FIELD_FLAG, AT(struct game, built) },
	{ "traded_since_building", FIELD_FLAG, AT(struct game, traded_since_building) },
	{ NULL },
};

const struct rule_module module_trading = {
	.moves = MOVES(&move_bank, &move_trade),
	.fields = saved,
};
