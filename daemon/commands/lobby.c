/* `!join`, `!bot` and `!start`: filling a lobby. */
#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/opening.h"
#include "daemon/play/restart.h"
#include "daemon/play/vote_texts.h"
#include "daemon/play/voting.h"

static bool has_free_seat(struct context *ctx)
{
	int most = ctx->narrator.rules->max_players;

	return ctx->table->roster.count < most ||
	       refuse(ctx, "lobby.no_room", NUMBER("most", most));
}

static bool is_seated(struct context *ctx)
{
	return ctx->seat != NO_SEAT || refuse(ctx, "lobby.join_first", SENDER(ctx, "player"));
}

static bool ask_to_be_let_in(struct context *ctx)
{
	int people = __builtin_popcount(roster_people(&ctx->table->roster));

	if (!may_restart(ctx->table) || people == 0 || people == ctx->narrator.rules->max_players)
		return refuse(ctx, "lobby.started");
	if (!may_take_a_seat(ctx))
		return false;
	tell_vote(ctx, "restart.asked", propose_as_newcomer(ctx, VOTE_RESTART, NO_SEAT));
	return true;
}

/* Someone who has stepped away from a running game may well say `!join` to come back. */
static bool join_running_game(struct context *ctx)
{
	if (ctx->seat == NO_SEAT)
		return ask_to_be_let_in(ctx);
	return is_playing(ctx) ? refuse(ctx, "need.lobby") : command_sub.run(ctx, "");
}

static bool run_join(struct context *ctx, const char *args)
{
	struct roster *roster = &ctx->table->roster;
	bool choosy = !text_is_blank(args);
	enum colour colour = 0;

	if (ctx->table->phase == PHASE_PLAYING)
		return join_running_game(ctx);
	if (g_str_equal(ctx->table->barred_user, ctx->line->user))
		return refuse(ctx, "lobby.barred", SENDER(ctx, "player"));
	if (choosy && !read_colour(ctx, args, &colour))
		return false;
	int holder = choosy ? roster_find_colour(roster, colour) : NO_SEAT;

	if (ctx->seat != NO_SEAT && !roster->seats[ctx->seat].unasked &&
	    (!choosy || holder == ctx->seat))
		return refuse(ctx, "lobby.already_seated", SENDER(ctx, "player"));
	if (holder != NO_SEAT && holder != ctx->seat && roster->seats[holder].user[0])
		return refuse(ctx, "lobby.colour_taken", SEAT(ctx, "player", holder),
		              TEXT("colour", colour_word(colour)));
	if (ctx->seat == NO_SEAT) {
		if (!has_free_seat(ctx) || !may_take_a_seat(ctx))
			return false;
		seat_sender(ctx);
	}
	roster->seats[ctx->seat].unasked = false;
	if (choosy)
		roster_give_colour(roster, ctx->seat, colour);
	ctx->table->stamp++;
	return true;
}

const struct command command_join = {
	.name = "join",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.run = run_join,
};

static bool run_bot(struct context *ctx, const char *args)
{
	enum level level = LEVEL_NORMAL;

	if (!text_is_blank(args)) {
		unsigned matches = match_names(ctx->narrator.rules, token_next_solid(&args).text,
		                               level_names, LEVELS);

		if (__builtin_popcount(matches) != 1 || matches == 1U << LEVEL_RANDOM ||
		    !text_is_blank(args))
			return refuse_usage(ctx);
		level = g_bit_nth_lsf(matches, -1);
	}
	if (!is_seated(ctx) || !has_free_seat(ctx))
		return false;
	roster_add_computer(&ctx->table->roster, level);
	ctx->table->stamp++;
	return true;
}

const struct command command_bot = {
	.name = "bot",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_bot,
};

static bool run_start(struct context *ctx, const char *args)
{
	int missing = ctx->narrator.rules->min_players - ctx->table->roster.count;

	if (!is_seated(ctx))
		return false;
	if (missing > 0)
		return refuse(ctx, "lobby.needs_more", NUMBER("count", missing));
	start_game(ctx);
	return true;
}

const struct command command_start = {
	.name = "start",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_start,
};
