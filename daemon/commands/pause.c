/* `!pause` and `!resume`. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"

static bool may_pause(struct context *ctx)
{
	return is_playing(ctx) || ctx->line->moderator || refuse(ctx, "vote.players_only");
}

static bool run_pause(struct context *ctx, const char *args)
{
	if (!may_pause(ctx))
		return false;
	if (ctx->table->paused)
		return refuse(ctx, "need.resume");
	ctx->table->paused = true;
	say_line(&ctx->narrator, ctx->public, "pause.paused", SENDER(ctx, "player"));
	return true;
}

const struct command command_pause = {
	.name = "pause",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_pause,
};

static bool run_resume(struct context *ctx, const char *args)
{
	if (!may_pause(ctx))
		return false;
	if (!ctx->table->paused && !ctx->table->asleep && !ctx->ask_again)
		return refuse(ctx, "pause.not_paused");
	ctx->table->paused = ctx->table->asleep = false;
	ctx->ask_again = true;
	say_line(&ctx->narrator, ctx->public, "pause.resumed");
	return true;
}

const struct command command_resume = {
	.name = "resume",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_resume,
};
