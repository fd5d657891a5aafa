/*
 * `!hint`: privately, exactly one command that is ready to send, or none if there is nothing to
 * decide. Each hint is accepted and gets the game further, so a program can play by them alone.
 */
#include "daemon/commands/shared.h"
#include "daemon/play/absence.h"
#include "daemon/play/haggling.h"
#include "daemon/play/play.h"
#include "daemon/play/tables.h"
#include "daemon/table/computer.h"

struct hint {
	const char *command, *motive;
};

static struct hint hint_to_deal(struct context *ctx, const struct offer *offer)
{
	int taker = g_bit_nth_lsf(offer->takers, -1);

	if (taker < 0 || !offer_is_allowed(ctx, offer, taker))
		return (struct hint){ 0 };
	char *command =
		g_strdup_printf("deal %d %s", offer->number, seat_word(&ctx->narrator, taker));

	return (struct hint){ arena_own(&ctx->narrator, command), "hint.deal" };
}

static struct hint hint_to_answer(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;

	if (!offer_is_for(offer, ctx->seat) || !offer_is_allowed(ctx, offer, ctx->seat) ||
	    ((offer->takers | offer->refusers) & seat_bit(ctx->seat)))
		return (struct hint){ 0 };
	if (computer_takes_offer(ctx->table, ctx->seat, offer))
		return (struct hint){ arena_own(n, g_strdup_printf("accept %d", offer->number)),
			              "hint.accept" };
	/* Whoever is on turn can simply let it lapse. */
	if (ctx->seat == ctx->table->game.turn)
		return (struct hint){ 0 };
	return (struct hint){ arena_own(n, g_strdup_printf("reject %d", offer->number)),
		              "hint.reject" };
}

static struct hint find_hint(struct context *ctx)
{
	const struct table *t = ctx->table;
	const struct narrator *n = &ctx->narrator;
	struct advice advice;

	if (!t || !table_is_running(t) || ctx->seat == NO_SEAT ||
	    !seat_is_person(&t->roster.seats[ctx->seat]))
		return (struct hint){ 0 };
	for (const struct offer *offer = t->offers.open; offer < t->offers.open + t->offers.count;
	     offer++) {
		struct hint hint = offer->from == ctx->seat ? hint_to_deal(ctx, offer)
		                                            : hint_to_answer(ctx, offer);

		if (hint.command)
			return hint;
	}
	if (!advise(ctx, &advice))
		return (struct hint){ 0 };
	return (struct hint){ spell_move(narrator_of(ctx, ctx->seat), &advice.move),
		              advice.motive ? key_of(n, "motive", advice.motive) : NULL };
}

/* Of several tables that wait, it takes the oldest. Returns whether the sender has several. */
static bool choose_among_tables(struct context *ctx)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	for (guint i = 0; i < tables->len && !ctx->table; i++) {
		const struct glimpse *t = &g_array_index(tables, struct glimpse, i);

		if (t->waits_for_sender && context_load_table(ctx, t->id))
			wake_table(ctx);
	}
	return tables->len > 1;
}

static bool run_hint(struct context *ctx, const char *args)
{
	bool names_table = !ctx->line->channel && choose_among_tables(ctx);
	struct hint hint = find_hint(ctx);
	struct outbox_item *item = user_item(ctx, ctx->line->user, sender_name(ctx));

	if (hint.command)
		say_line(&ctx->narrator, item->post,
		         names_table ? "hint.command.at" : "hint.command",
		         TEXT("command", hint.command), NUMBER("game", ctx->table->id));
	else
		say_line(&ctx->narrator, item->post, "hint.nothing");
	if (hint.motive)
		say(&ctx->narrator, item->post, hint.motive);
	return true;
}

const struct command command_hint = {
	.name = "hint",
	.group = GROUP_LOOKING,
	.run = run_hint,
};
