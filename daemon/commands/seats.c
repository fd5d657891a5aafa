/* `!leave`, `!kick` and `!abandon`: giving up a seat, or the whole game. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"
#include "daemon/play/absence.h"
#include "daemon/play/arguments.h"
#include "daemon/play/ending.h"

static bool run_leave(struct context *ctx, const char *args)
{
	if (!is_playing(ctx))
		return refuse(ctx, "leave.not_seated", SENDER(ctx, "player"));
	say_line(&ctx->narrator, ctx->public, "leave.left", SENDER(ctx, "player"));
	vacate_seat(ctx, ctx->seat, AWAY);
	return true;
}

const struct command command_leave = {
	.name = "leave",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.button_lasts_a_turn = true,
	.run = run_leave,
};

static bool may_kick(struct context *ctx, int seat)
{
	const struct seat *target = &ctx->table->roster.seats[seat];
	bool in_lobby = ctx->table->phase == PHASE_LOBBY;

	if (!in_lobby && (!target->user[0] || target->presence == KICKED))
		return refuse(ctx, "kick.computer", SEAT(ctx, "player", seat));
	if (ctx->line->moderator)
		return true;
	if (!is_playing(ctx))
		return refuse(ctx, "vote.players_only");
	if (in_lobby)
		return !target->user[0] || refuse(ctx, "kick.in_lobby");
	return __builtin_popcount(voters(ctx, seat)) > 1 || refuse(ctx, "kick.alone");
}

static bool run_kick(struct context *ctx, const char *args)
{
	int seat;

	if (!*args)
		return refuse_usage(ctx);
	if (!read_player(ctx, args, &seat))
		return false;
	if (seat == ctx->seat)
		return run_leave(ctx, "");
	if (!may_kick(ctx, seat))
		return false;
	if (!ctx->line->moderator && ctx->table->phase == PHASE_PLAYING) {
		struct vote *vote = propose(ctx, VOTE_KICK, seat);

		if (!cast_vote(ctx, vote))
			return tell_vote(ctx, "kick.vote", vote);
	}
	say_line(&ctx->narrator, ctx->public, "kick.done", SEAT(ctx, "player", seat));
	vacate_seat(ctx, seat, KICKED);
	return true;
}

const struct command command_kick = {
	.name = "kick",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_kick,
};

static bool run_abandon(struct context *ctx, const char *args)
{
	bool deserted = !roster_people(&ctx->table->roster);

	if (!ctx->line->moderator && !is_playing(ctx) && !(deserted && ctx->seat != NO_SEAT))
		return refuse(ctx, "vote.players_only");
	post_break(ctx->public);
	if (ctx->table->phase == PHASE_LOBBY) {
		announce(ctx, "lobby.abandoned", SENDER(ctx, "player"));
		close_lobby(ctx);
		return true;
	}
	if (!ctx->line->moderator) {
		struct vote *vote = propose(ctx, VOTE_ABANDON, NO_SEAT);

		if (!cast_vote(ctx, vote))
			return tell_vote(ctx, "abandon.vote", vote);
	}
	end_abandoned(ctx);
	return true;
}

const struct command command_abandon = {
	.name = "abandon",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_abandon,
};
