/* `!found` and `!banish`. */
#include "daemon/games/inca/commands.h"

#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "engine/games/inca/inca.h"

bool power_is_ready(struct context *ctx)
{
	struct move blank = move_of(ctx->command->move, ctx->seat);
	const struct reason *why = game_check(&ctx->table->game, &blank).why;

	if (why == &why_needs_award || why == &why_power_used || why == &why_priest_not_held)
		return may_play(ctx, &blank);
	return is_time_for(ctx, blank.rule);
}

static bool has_to_found(const struct context *ctx)
{
	return game_duty(&ctx->table->game, ctx->seat) == &duty_found;
}

/* `!settle` does the same, but this one never turns into a settlement that is paid for. */
static bool run_found(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_settle, ctx->seat);

	if (!has_to_found(ctx))
		return refuse(ctx, "found.not_now");
	return read_corner(ctx, args, &m) && play(ctx, m);
}

const struct command command_found = {
	.name = "found",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_found,
	.is_due = has_to_found,
};

const struct command command_banish = {
	.name = "banish",
	.verb = "play",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_banish,
};
