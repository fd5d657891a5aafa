/* `!orders`: standing orders, which answer a battle's questions so that it takes one command. */
#include "daemon/games/armed/commands.h"
#include "daemon/play/suggest.h"
#include "daemon/text/word_lists.h"
#include "engine/games/armed/movement.h"

/* These bits are saved with each seat. */
enum { FIGHT_ON = 1, CHOOSE_TARGETS = 2, SPREAD_HITS = 4, CHOOSE_RETREATS = 8 };
enum { ORDERS = 4, ALL_ORDERS = (1 << ORDERS) - 1 };

static const char *const order_names[ORDERS] = { "fight", "targets", "hits", "retreats" };

static int count_targets(const struct game *g, int seat)
{
	struct fight f = present_fight(g);
	int count = 0;

	for (enum target target = 0; target < TARGETS; target++)
		count += fight_allows_fire(&f, seat, battle_of(g)->unit, target);
	return count;
}

bool decide_by_orders(const struct view *view, int orders, struct move *out)
{
	const struct game *g = &view->known;
	const struct duty *duty = game_duty(g, view->seat);

	if (!duty || battle_of(g)->hex == NO_HEX)
		return false;
	*out = battle_ordered_move(g, view->seat);
	if (duty == &duty_hits)
		return orders & SPREAD_HITS;

	int exits = count_hexes(unit_retreats(g, view->seat, battle_of(g)->unit));

	if (duty == &duty_retreat)
		return (exits == 1 || orders & CHOOSE_RETREATS) && player_choose_idle(view, out);
	return (exits == 0 || orders & FIGHT_ON) &&
	       (count_targets(g, view->seat) <= 1 || orders & CHOOSE_TARGETS);
}

/* "all", "off", "fight targets", "hits off", "no retreats": a switch holds for the whole line. */
static bool read_orders(struct context *ctx, const char *text, int *orders)
{
	const struct narrator *n = &ctx->narrator;
	unsigned named = 0;
	bool on = false, off = false;

	for (struct token t = token_next_solid(&text); t.type != TOKEN_END;
	     t = token_next_solid(&text)) {
		unsigned meant = match_names(n->rules, t.text, order_names, ORDERS);

		if (word_among(t.text, narrator_find(n, "words.orders_on")))
			on = true;
		else if (word_among(t.text, narrator_find(n, "words.orders_off")))
			off = true;
		else if (word_among(t.text, narrator_find(n, "words.around_orders")))
			continue;
		else if (__builtin_popcount(meant) == 1)
			named |= meant;
		else
			return refuse_usage(ctx);
	}
	if (on && off)
		return refuse_usage(ctx);
	named = named ? named : ALL_ORDERS;
	*orders = off ? *orders & ~named : *orders | named;
	return true;
}

static bool run_orders(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	int *orders = &ctx->table->roster.seats[ctx->seat].orders;
	struct list *given = list_new(n);

	if (!text_is_blank(args) && !read_orders(ctx, args, orders))
		return false;
	for (int order = 0; order < ORDERS; order++) {
		if (*orders & 1 << order)
			list_add(given, key_of(n, "order", order_names[order]));
	}
	reply(ctx, *orders ? "orders.given" : "orders.none", SENDER(ctx, "player"),
	      PHRASE("orders", list_and(given)));
	if (text_is_blank(args)) {
		reply(ctx, "orders.how");
		suggest(ctx, reply_item(ctx)->post, noun(n, "button", "orders_all"), NULL,
		        "orders all");
		suggest(ctx, reply_item(ctx)->post, noun(n, "button", "orders_off"), NULL,
		        "orders off");
	}
	return true;
}

const struct command command_orders = {
	.name = "orders",
	.group = GROUP_TABLE,
	.needs = NEEDS_PLAY,
	.run = run_orders,
};
