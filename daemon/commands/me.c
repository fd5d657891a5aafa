/* `!me` and `!games`: what concerns one person, at whatever table. */
#include "daemon/commands/shared.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"
#include "storage/platforms.h"

static bool run_me(struct context *ctx, const char *args)
{
	const struct environment *env = ctx->env;
	bool named = skip_phrase(&args, "autoroll") || skip_phrase(&args, "auto roll");
	bool on = named && skip_phrase(&args, "on"),
	     off = named && !on && skip_phrase(&args, "off");

	if (!text_is_blank(args))
		return refuse_usage(ctx);
	if (on || off)
		store_set_autoroll(env->store, env->platform, ctx->line->user, on);
	reply(ctx,
	      store_autoroll(env->store, env->platform, ctx->line->user) ? "me.autoroll.on"
	                                                                 : "me.autoroll.off",
	      SENDER(ctx, "player"));
	return true;
}

const struct command command_me = {
	.name = "me",
	.group = GROUP_TABLE,
	.run = run_me,
};

static const char *state_key(const struct glimpse *t)
{
	if (t->phase == PHASE_LOBBY)
		return "games.lobby";
	if (t->paused)
		return "games.paused";
	return t->waits_for_sender ? "games.waiting" : "games.running";
}

/* Where else someone plays is not the channel's business, so the answer is private. */
static bool run_games(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	struct post *post = user_item(ctx, ctx->line->user, sender_name(ctx))->post;
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	if (tables->len == 0)
		say_line(n, post, "private.no_table");
	for (guint i = 0; i < tables->len; i++) {
		const struct glimpse *t = &g_array_index(tables, struct glimpse, i);

		say_line(n, post, state_key(t), NUMBER("number", t->id),
		         TEXT("game", noun(n, "game", t->rules->name)),
		         QUOTED("channel", stranger_name(n, t->channel_name)));
	}
	if (tables->len > 1)
		say_line(n, post, "games.how",
		         NUMBER("number", g_array_index(tables, struct glimpse, 0).id));
	return true;
}

const struct command command_games = {
	.name = "games",
	.group = GROUP_TABLE,
	.run = run_games,
};
