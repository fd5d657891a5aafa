/*
 * `!hint`: privately, exactly one command that is ready to send, or none if there is nothing to
 * decide. Each hint is accepted and gets the game further, so a program can play by them alone.
 */
#include "daemon/commands/hint.h"

#include "daemon/commands/shared.h"
#include "daemon/play/absence.h"
#include "daemon/play/haggling.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/suggest.h"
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
	bool complete = terms_are_complete(&offer->terms);
	struct offer answer;

	if (!offer_awaits(offer, ctx->seat) || !offer_is_allowed(ctx, offer, ctx->seat))
		return (struct hint){ 0 };
	if (!complete && offers_count_from(&ctx->table->offers, ctx->seat) < MAX_OFFERS_EACH &&
	    computer_answers_offer(ctx->table, ctx->seat, offer, &answer))
		return (struct hint){ arena_own(n, g_strdup_printf("accept #%d %s", offer->number,
			                                           spell_terms(n, &answer.terms))),
			              "hint.accept" };
	if (complete && computer_takes_offer(ctx->table, ctx->seat, offer))
		return (struct hint){ arena_own(n, g_strdup_printf("accept %d", offer->number)),
			              "hint.accept" };
	/* Whoever is on turn can simply let it lapse. */
	if (ctx->seat == ctx->table->game.turn)
		return (struct hint){ 0 };
	return (struct hint){ arena_own(n, g_strdup_printf("reject %d", offer->number)),
		              "hint.reject" };
}

void hint_search_prepare(struct hint_search *search, const struct context *ctx)
{
	const struct table *t = ctx->table;

	search->stamp = t->stamp;
	search->seat = ctx->seat;
	search->random = fair_chance_for_ai(&t->chance, t->lines);
	game_view(&t->game, ctx->seat, &search->view);
}

void hint_search_run(struct hint_search *search)
{
	search->found =
		player_choose(&search->view, LEVEL_HARD, &search->random.chance, &search->advice);
}

static struct hint hint_to_move(struct context *ctx, const struct hint_search *search)
{
	if (!game_duty(&ctx->table->game, ctx->seat))
		return (struct hint){ 0 };
	ctx->hint_due = !search || search->stamp != ctx->table->stamp || search->seat != ctx->seat;
	if (ctx->hint_due || !search->found)
		return (struct hint){ 0 };
	const char *motive = search->advice.motive;

	return (struct hint){ spell_move(narrator_of(ctx, ctx->seat), &search->advice.move),
		              motive ? key_of(&ctx->narrator, "motive", motive) : NULL };
}

static struct hint find_hint(struct context *ctx, const struct hint_search *search)
{
	const struct table *t = ctx->table;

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
	return hint_to_move(ctx, search);
}

static bool has_several_tables(struct context *ctx)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	return tables->len > 1;
}

static void tell_hint(struct context *ctx, struct hint hint)
{
	bool names_table = !ctx->line->channel && has_several_tables(ctx);
	struct outbox_item *item = user_item(ctx, ctx->line->user, sender_name(ctx));

	if (hint.command)
		say_line(&ctx->narrator, item->post,
		         names_table ? "hint.command.at" : "hint.command",
		         TEXT("command", hint.command), NUMBER("game", ctx->table->id));
	else
		say_line(&ctx->narrator, item->post, "hint.nothing");
	if (hint.motive)
		say(&ctx->narrator, item->post, hint.motive);
}

void give_hint(struct context *ctx, const struct hint_search *search)
{
	struct hint hint = find_hint(ctx, search);

	if (ctx->hint_due)
		return;
	tell_hint(ctx, hint);
	suggest_in_private(ctx);
}

void give_hint_at_once(struct context *ctx)
{
	g_autofree struct hint_search *search = g_new(struct hint_search, 1);

	hint_search_prepare(search, ctx);
	hint_search_run(search);
	ctx->hint_due = false;
	give_hint(ctx, search);
}

/* Of several tables that wait, it takes the oldest. */
static void choose_among_tables(struct context *ctx)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	for (guint i = 0; i < tables->len && !ctx->table; i++) {
		const struct table_summary *t = &g_array_index(tables, struct table_summary, i);

		if (t->waits_for_sender && context_load_table(ctx, t->id))
			wake_table(ctx);
	}
}

static bool run_hint(struct context *ctx, const char *args)
{
	if (!ctx->line->channel)
		choose_among_tables(ctx);
	give_hint(ctx, NULL);
	return true;
}

const struct command command_hint = {
	.name = "hint",
	.group = GROUP_LOOKING,
	.run = run_hint,
};
