/* `!abandon` and `!restart`: giving up the whole game, or going back to its lobby. */
#include "daemon/commands/shared.h"
#include "daemon/play/ending.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/restart.h"
#include "daemon/play/shelving.h"
#include "daemon/play/voting.h"

static const char *time_until_deserted(const struct context *ctx)
{
	return duration_text(&ctx->narrator, seconds_until_deserted(ctx));
}

/* Nothing has been played in a lobby, so that is closed rather than shelved. */
static bool clear_channel(struct context *ctx)
{
	bool is_lobby = ctx->table->phase == PHASE_LOBBY;

	say_line(&ctx->narrator, ctx->public, is_lobby ? "lobby.abandoned" : "shelf.shelved",
	         SENDER(ctx, "player"));
	if (is_lobby)
		close_lobby(ctx);
	else
		shelve_game(ctx);
	return true;
}

static bool someone_else_has_asked(const struct context *ctx)
{
	const struct votes *all = &ctx->table->votes;

	for (const struct vote *vote = all->open; vote < all->open + all->count; vote++) {
		if (vote->type == VOTE_SHELVE && !g_str_equal(vote->user, ctx->line->user))
			return true;
	}
	return false;
}

/* Two people who want the channel may take it from one who sits there alone. */
static bool clear_as_onlooker(struct context *ctx)
{
	unsigned people = roster_people(&ctx->table->roster);

	if (is_deserted(ctx))
		return clear_channel(ctx);
	if (!host_allows(ctx))
		return false;
	if (__builtin_popcount(people) > 1)
		return refuse(ctx, "shelf.too_soon", TEXT("time", time_until_deserted(ctx)));
	if (someone_else_has_asked(ctx))
		return clear_channel(ctx);
	propose_as_newcomer(ctx, VOTE_SHELVE, NO_SEAT);
	say_line(&ctx->narrator, ctx->public, "shelf.asked", SENDER(ctx, "player"),
	         SEAT(ctx, "other", g_bit_nth_lsf(people, -1)));
	return true;
}

static bool abandon_lobby(struct context *ctx)
{
	if (runs_lobby(ctx) || is_deserted(ctx))
		return clear_channel(ctx);
	if (!host_allows(ctx))
		return false;
	if (!is_playing(ctx))
		return clear_as_onlooker(ctx);
	return refuse(ctx, "abandon.not_opener", SEAT(ctx, "player", lobby_opener(ctx->table)));
}

/* Someone who has left may end a game only if nobody else could come back to win it. */
static bool is_only_owner(const struct context *ctx)
{
	const struct roster *roster = &ctx->table->roster;

	for (int seat = 0; seat < roster->count; seat++) {
		bool may_return =
			roster->seats[seat].user[0] && roster->seats[seat].presence != KICKED;

		if (may_return != (seat == ctx->seat))
			return false;
	}
	return ctx->seat != NO_SEAT;
}

static bool may_give_up_table(struct context *ctx)
{
	return ctx->table->paused_by_host ? host_allows(ctx) : tournament_allows(ctx);
}

static bool run_abandon(struct context *ctx, const char *args)
{
	if (!may_give_up_table(ctx))
		return false;
	if (ctx->table->phase == PHASE_LOBBY)
		return abandon_lobby(ctx);
	if (was_rushed(ctx) || is_only_owner(ctx)) {
		post_break(ctx->public);
		end_abandoned(ctx);
		return true;
	}
	if (!ctx->line->moderator && !is_playing(ctx))
		return clear_as_onlooker(ctx);
	return vote_yes(ctx, propose(ctx, VOTE_ABANDON, NO_SEAT));
}

const struct command command_abandon = {
	.name = "abandon",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_abandon,
};

static bool run_shelve(struct context *ctx, const char *args)
{
	if (!may_give_up_table(ctx))
		return false;
	if (ctx->table->phase == PHASE_LOBBY)
		return abandon_lobby(ctx);
	if (ctx->table->in_tournament)
		return refuse(ctx, "tournament.no_shelving");
	if (ctx->line->moderator || is_only_owner(ctx))
		return clear_channel(ctx);
	if (is_playing(ctx) && !is_deserted(ctx))
		return refuse(ctx, "shelf.too_soon", TEXT("time", time_until_deserted(ctx)));
	return clear_as_onlooker(ctx);
}

const struct command command_shelve = {
	.name = "shelve",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_shelve,
};

static bool run_restart(struct context *ctx, const char *args)
{
	if (!ctx->line->moderator && !is_playing(ctx))
		return refuse(ctx, "vote.players_only");
	if (was_rushed(ctx)) {
		post_break(ctx->public);
		restart_with(ctx, "", "");
		return true;
	}
	if (!may_restart(ctx->table))
		return refuse(ctx, ctx->table->hosted ? "host.no_restart" : "restart.too_late");
	return vote_yes(ctx, propose(ctx, VOTE_RESTART, NO_SEAT));
}

const struct command command_restart = {
	.name = "restart",
	.group = GROUP_STARTING,
	.needs = NEEDS_GAME,
	.run = run_restart,
};
