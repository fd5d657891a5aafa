#include "daemon/play/autopass.h"

#include "daemon/narration/purchases.h"
#include "daemon/play/command.h"
#include "daemon/play/deadlines.h"
#include "daemon/play/play.h"
#include "daemon/play/preferences.h"

/* A pause is the short or the long time, and up to SPREAD_MS more. */
enum { SHORT_MS = 8000, LONG_MS = 60000, SPREAD_MS = 12000 };

/* Whether the game is running, and the person on turn has asked for it. */
static bool is_wanted(const struct context *ctx)
{
	const struct seat *seat = &ctx->table->roster.seats[ctx->table->game.turn];

	return table_is_running(ctx->table) && seat_is_person(seat) &&
	       prefers(ctx, seat->user, "autopass");
}

static bool should_pass(struct context *ctx)
{
	const struct table *t = ctx->table;

	return game_duty(&t->game, t->game.turn) == &duty_act && t->offers.count == 0 &&
	       is_wanted(ctx) && has_one_move_only(ctx, t->game.turn);
}

/* Someone who haggles, looks things up or has been refused may well have more in mind. */
static bool seems_done(const struct context *ctx)
{
	return ctx->advanced && !ctx->traded && post_is_empty(ctx->refusal) &&
	       !(ctx->command && ctx->command->group == GROUP_LOOKING);
}

/* The length comes from the table's secret seed, and owes nothing to the hand. */
static void start_pause(struct context *ctx, int least_ms)
{
	struct quick_chance random = fair_chance_for_ai(&ctx->table->chance, ctx->table->lines);

	set_autopass_deadline(ctx,
	                      ctx->now + least_ms + random.chance.below(&random.chance, SPREAD_MS));
}

/* Whether the player might well use the pause, to trade for the last card of a building. */
static bool is_a_trade_from_a_point(struct context *ctx, int seat)
{
	const struct narrator *n = narrator_of(ctx, seat);
	struct purchases all = purchases_of(n);
	struct move trade;

	for (const struct purchase *p = all.items; p < all.items + all.count; p++) {
		if (is_nearly_a_building(n, p) && find_helpful_trade(n, &p->price, false, &trade))
			return true;
	}
	return false;
}

/* After a 7, the hand comes with the news of the stolen card, and not once before it too. */
static void put_off_hand(struct context *ctx)
{
	const struct game *g = &ctx->table->game;

	if (ctx->rolled && game_duty(g, g->turn) != &duty_act && is_wanted(ctx))
		ctx->hands_due &= ~seat_bit(g->turn);
	else if (ctx->duties[g->turn] == &duty_robber && game_duty(g, g->turn) == &duty_act &&
	         is_wanted(ctx))
		ctx->hands_due |= seat_bit(g->turn);
}

static void pass(struct context *ctx)
{
	play_end(ctx, ctx->table->game.turn);
	ctx->ask_again = true; /* the turn may come round to the same player */
	play_what_is_automatic(ctx);
}

bool update_autopass(struct context *ctx)
{
	const struct table *t = ctx->table;

	if (seems_done(ctx))
		put_off_hand(ctx);
	if (!should_pass(ctx)) {
		if (t->pass.is_set)
			set_autopass_deadline(ctx, 0);
		return false;
	}
	if (!seems_done(ctx)) {
		if (!t->pass.is_set || ctx->seat == t->game.turn)
			start_pause(ctx, LONG_MS);
		return false;
	}
	if (!is_a_trade_from_a_point(ctx, t->game.turn))
		ctx->hands_due &= ~seat_bit(t->game.turn);
	if (ctx->env->seed)
		pass(ctx);
	else
		start_pause(ctx, SHORT_MS);
	return ctx->env->seed;
}

bool meet_autopass_deadline(struct context *ctx)
{
	if (!ctx->table->pass.is_set || deadlines_of(ctx).autopass > ctx->now)
		return false;
	set_autopass_deadline(ctx, 0);
	if (should_pass(ctx))
		pass(ctx);
	return true;
}
