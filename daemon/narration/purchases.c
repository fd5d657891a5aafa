#include "daemon/narration/purchases.h"

#include "daemon/narration/nouns.h"

static const struct player *own_player(const struct narrator *n)
{
	return &n->view->known.players[n->view->seat];
}

static void add_purchase(const struct narrator *n, struct purchases *all, const char *name,
                         const struct move_rule *move, const struct cards *price)
{
	all->items[all->count++] =
		(struct purchase){ name, move, *price, cards_lacking(&own_player(n)->hand, price) };
}

struct purchases purchases_of(const struct narrator *n)
{
	struct purchases all = { 0 };

	for (int piece = PIECE_ROAD; piece < n->rules->piece_count; piece++) {
		const struct piece_kind *kind = n->rules->pieces[piece];

		if (kind->move && own_player(n)->stock[piece] > 0)
			add_purchase(n, &all, kind->name, kind->move, &kind->price);
	}
	if (game_deck_size(&n->view->known) > 0)
		add_purchase(n, &all, "dev_card", &move_buy, &n->rules->dev_card_price);
	return all;
}

/* Whether the board has a place for it now. A development card needs none. */
static bool purchase_has_place(const struct narrator *n, const struct purchase *purchase)
{
	struct moves sites;

	if (purchase->move == &move_buy)
		return true;
	game_sites(&n->view->known, n->view->seat, purchase->move, &sites);
	return sites.count > 0;
}

bool is_nearly_a_building(const struct narrator *n, const struct purchase *purchase)
{
	return (purchase->move == &move_settle || purchase->move == &move_city) &&
	       cards_total(&purchase->lacking) <= 1 && purchase_has_place(n, purchase);
}

bool find_helpful_trade(const struct narrator *n, const struct cards *price, bool with_bank,
                        struct move *out)
{
	const struct game *g = &n->view->known;
	int most_spare = 0;

	if (!with_bank && !game_allows_deals(g))
		return false;
	*out = move_of(with_bank ? &move_bank : &move_trade, n->view->seat);
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		int spare = own_player(n)->hand.of[kind] - price->of[kind];
		int rate = with_bank ? game_bank_rate(g, out->seat, kind) : 1;

		if (spare < 0)
			out->get = cards_of(kind, 1);
		if (spare >= rate && spare > most_spare) {
			out->give = cards_of(kind, rate);
			most_spare = spare;
		}
	}
	return most_spare > 0 && cards_total(&out->get) > 0 &&
	       (!with_bank || !game_check(g, out).why);
}

bool find_trade_for_a_purchase(const struct narrator *n, bool with_bank, int most_lacking,
                               struct move *out)
{
	struct purchases all = purchases_of(n);

	for (int lacking = 1; lacking <= most_lacking; lacking++) {
		for (const struct purchase *p = all.items; p < all.items + all.count; p++) {
			if (cards_total(&p->lacking) == lacking && purchase_has_place(n, p) &&
			    find_helpful_trade(n, &p->price, with_bank, out))
				return true;
		}
	}
	return false;
}

void tell_purchases(const struct narrator *n, struct post *post)
{
	struct purchases all = purchases_of(n);
	struct list *affordable = list_new(n);
	const struct purchase *nearest = NULL;
	bool needs_road = false;

	for (const struct purchase *p = all.items; p < all.items + all.count; p++) {
		int lacking = cards_total(&p->lacking);

		if (lacking > 1)
			continue;
		if (!purchase_has_place(n, p))
			needs_road |= lacking == 0 && p->move == &move_settle;
		else if (lacking == 0)
			list_add(affordable, key_of(n, "a", p->name));
		else if (!nearest || cards_total(&p->price) > cards_total(&nearest->price))
			nearest = p;
	}
	if (list_length(affordable) > 0)
		say(n, post, "hand.affords", PHRASE("things", list_or(affordable)));
	if (needs_road)
		say(n, post, "hand.no_site");
	if (nearest)
		say(n, post, "hand.nearly", CARDS(n, "lacking", &nearest->lacking),
		    TEXT("thing", noun(n, "a", nearest->name)));
}

void tell_shortfall(const struct narrator *n, struct post *post, const struct cards *price)
{
	struct cards lacking = cards_lacking(&own_player(n)->hand, price);

	say_line(n, post, "hand.short", CARDS(n, "lacking", &lacking));
}
