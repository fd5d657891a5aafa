/* `!timer`: the players of a running game agree on another time for each decision. */
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/play/hosting.h"
#include "daemon/play/voting.h"

static bool run_timer(struct context *ctx, const char *args)
{
	struct settings wanted = ctx->settings;

	if (ctx->table->phase == PHASE_LOBBY)
		return command_options.run(
			ctx,
			arena_own(&ctx->narrator, g_strchomp(g_strconcat("timer ", args, NULL))));
	if (!host_allows(ctx))
		return false;
	if (!ctx->line->moderator && !is_playing(ctx))
		return refuse(ctx, "vote.players_only");
	if (!*args)
		return refuse_usage(ctx);
	wanted.options = ctx->table->options;
	if (!apply_option(ctx, &wanted, option_find(&wanted.options, "timer"), args, FROM_NEW))
		return false;
	if (wanted.options.timer == ctx->table->options.timer)
		return refuse(ctx, "timer.unchanged");
	struct vote *vote = propose(ctx, VOTE_TIMER, NO_SEAT);

	/* Nobody's yes may come to stand for a time that they have not seen. */
	if (vote->in_favour && vote->seconds != wanted.options.timer && !ctx->line->moderator)
		return refuse(ctx, "timer.other_vote");
	vote->seconds = wanted.options.timer;
	return vote_yes(ctx, vote);
}

const struct command command_timer = {
	.name = "timer",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_timer,
};
