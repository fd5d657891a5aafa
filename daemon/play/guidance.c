#include "daemon/play/guidance.h"

#include "daemon/narration/prompts.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "daemon/play/tables.h"
#include "daemon/text/word_lists.h"

static const char *key_without_table(const struct context *ctx)
{
	if (ctx->line->channel)
		return "help.now.no_table";
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	return tables->len > 0 ? "now.several_tables" : "help.now.private";
}

const char *advice_outside_play(const struct context *ctx)
{
	const struct table *t = ctx->table;

	if (!table_is_open(t))
		return key_without_table(ctx);
	if (t->phase == PHASE_LOBBY && t->hosted)
		return "help.now.hosted";
	if (t->phase == PHASE_LOBBY)
		return ctx->seat == NO_SEAT ? "help.now.lobby" : "help.now.lobby.seated";
	if (ctx->seat == NO_SEAT)
		return "help.now.watching";
	if (t->roster.seats[ctx->seat].presence != PRESENT)
		return t->roster.seats[ctx->seat].presence == KICKED ? "need.presence.kicked"
		                                                     : "need.presence";
	return t->paused ? "need.resume" : NULL;
}

static bool has_offer_to_answer(const struct context *ctx)
{
	const struct offers *offers = &ctx->table->offers;

	for (int i = 0; i < offers->count; i++) {
		if (offer_is_for(&offers->open[i], ctx->seat))
			return true;
	}
	return false;
}

/* The two or three things that the sender can do now. It shows nothing of their hand. */
static void tell_what_to_do(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	const char *key = advice_outside_play(ctx);

	if (key) {
		say(n, post, key, SENDER(ctx, "player"));
		return;
	}
	const struct duty *duty = game_duty(&ctx->table->game, ctx->seat);

	if (has_offer_to_answer(ctx))
		say(n, post, "now.offer");
	if (!duty) {
		say(n, post, "now.waiting",
		    PHRASE("players", list_and(seat_list(n, table_waits_for(ctx->table)))));
		suggest_commands(ctx, post, "hand board");
		return;
	}
	say(n, post, version_of(n, "now.duty", duty->name),
	    PHRASE("task", task_phrase(n, ctx->seat)));
	suggest_next_steps(ctx, post);
}

bool refuse_unclear(struct context *ctx, const char *text, const struct meaning *m)
{
	if (m->certainty == GUESSED) {
		g_autofree char *command = g_strconcat(m->command->name, " ", m->args, NULL);

		expect_answer(ctx, NO_SEAT, "yes", command);
		return refuse(ctx, "usage.did_you_mean", TEXT("command", m->word));
	}
	if (!skip_listed(ctx->narrator.rules, &text, "words.small_talk"))
		refuse(ctx, "usage.not_understood", SENDER(ctx, "player"));
	if (ctx->table && ctx->table->stamp != ctx->stamp)
		return false; /* a prompt follows */
	tell_what_to_do(ctx, ctx->refusal);
	return refuse(ctx, "now.more");
}
