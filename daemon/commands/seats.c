/* `!leave`, `!resign` and `!kick`: giving up a seat, or taking one away. */
#include "daemon/commands/shared.h"
#include "daemon/play/absence.h"
#include "daemon/play/arguments.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/restart.h"
#include "daemon/play/voting.h"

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

static bool run_resign(struct context *ctx, const char *args)
{
	if (ctx->table->phase == PHASE_LOBBY)
		return run_leave(ctx, args);
	if (ctx->seat == NO_SEAT || ctx->table->roster.seats[ctx->seat].presence == KICKED)
		return refuse(ctx, "leave.not_seated", SENDER(ctx, "player"));
	resign_seat(ctx, ctx->seat);
	return true;
}

const struct command command_resign = {
	.name = "resign",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_resign,
};

/* Any player may remove a computer from a lobby, but only its opener a person. */
static bool kick_from_lobby(struct context *ctx, int seat)
{
	const char *user = ctx->table->roster.seats[seat].user;

	if (!host_allows(ctx))
		return false;
	if (*user && !runs_lobby(ctx))
		return refuse(ctx, "kick.in_lobby", SEAT(ctx, "player", lobby_opener(ctx->table)));
	if (*user && !ctx->line->moderator)
		bar_from_lobby(ctx, user);
	kick_player(ctx, seat);
	return true;
}

static bool run_kick(struct context *ctx, const char *args)
{
	int seat;

	if (!*args)
		return refuse_usage(ctx);
	if (!read_player(ctx, args, &seat))
		return false;
	const struct seat *target = &ctx->table->roster.seats[seat];

	if (seat == ctx->seat)
		return run_leave(ctx, "");
	if (ctx->table->phase != PHASE_LOBBY && (!target->user[0] || target->presence == KICKED))
		return refuse(ctx, "kick.computer", SEAT(ctx, "player", seat));
	if (!ctx->line->moderator && !is_playing(ctx))
		return refuse(ctx, "vote.players_only");
	if (ctx->table->phase == PHASE_LOBBY)
		return kick_from_lobby(ctx, seat);
	if (!tournament_allows(ctx))
		return false;
	if (!was_rushed(ctx))
		return vote_yes(ctx, propose(ctx, VOTE_KICK, seat));
	restart_without(ctx, seat);
	return true;
}

const struct command command_kick = {
	.name = "kick",
	.answer = "player",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_kick,
};
