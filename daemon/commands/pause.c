/* `!pause` and `!resume`. */
#include "daemon/commands/shared.h"
#include "daemon/play/hosting.h"
#include "daemon/play/shelving.h"
#include "daemon/play/voting.h"

static bool may_pause(struct context *ctx)
{
	return is_playing(ctx) || ctx->line->moderator || refuse(ctx, "vote.players_only");
}

static bool run_pause(struct context *ctx, const char *args)
{
	struct table *t = ctx->table;
	bool by_host = t->hosted && ctx->line->moderator;

	if (!may_pause(ctx))
		return false;
	if (t->paused && (!by_host || t->paused_by_host))
		return refuse(ctx, "need.resume");
	t->paused = true;
	t->paused_by_host = by_host;
	say_line(&ctx->narrator, ctx->public, by_host ? "pause.paused.by_host" : "pause.paused",
	         SENDER(ctx, "player"));
	return true;
}

const struct command command_pause = {
	.name = "pause",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_pause,
};

/* In a free channel, it takes up the sender's shelved game. */
static bool run_resume(struct context *ctx, const char *args)
{
	bool is_open = table_is_open(ctx->table);
	int64_t shelved = is_open && ctx->seat != NO_SEAT ? 0 : shelved_game_of_sender(ctx);

	if (shelved && !(is_open && ctx->line->moderator))
		return is_open ? refuse(ctx, "shelf.channel_busy") : take_up_game(ctx, shelved);
	if (!is_open || ctx->table->phase == PHASE_LOBBY)
		return refuse(ctx, is_open ? "need.game" : "need.table");
	if (!may_pause(ctx) || (ctx->table->paused_by_host && !host_allows(ctx)))
		return false;
	if (!ctx->table->paused && !ctx->table->asleep && !ctx->ask_again)
		return refuse(ctx, "pause.not_paused");
	ctx->table->paused = ctx->table->paused_by_host = ctx->table->asleep = false;
	ctx->ask_again = true;
	say_line(&ctx->narrator, ctx->public, "pause.resumed");
	return true;
}

const struct command command_resume = {
	.name = "resume",
	.group = GROUP_TABLE,
	.needs = NEEDS_CHANNEL,
	.run = run_resume,
};
