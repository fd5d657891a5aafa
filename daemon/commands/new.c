/* `!new` and `!rematch`: opening a lobby. */
#include "daemon/commands/game_choice.h"
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
#include "daemon/play/opening.h"
#include "daemon/play/subchannel.h"
#include "daemon/play/table_map.h"
#include "daemon/text/tokens.h"

static bool channel_is_free(struct context *ctx)
{
	return channel_is_free_for_a_table(ctx) && may_take_a_seat(ctx);
}

static void tell_new_table(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;

	say_line(n, ctx->public, "new.opened", SENDER(ctx, "player"),
	         TEXT("game", noun(n, "game", n->rules->name)));
	tell_lobby_rules(ctx);
	tell_table_map(ctx, ctx->public);
	tell_commitment(ctx);
	ctx->table->stamp++;
}

static bool may_open_thread(const struct context *ctx)
{
	return ctx->line->channel && ctx->env->ops->has_threads && may_open_subchannel(ctx);
}

/* Someone who could join the lobby, or who plays here, more likely wants to hear of that. */
static bool wants_thread(const struct context *ctx, const struct options *options)
{
	if (options->threads == THREADS_ALWAYS && !ctx->parent)
		return true;
	return options->threads != THREADS_OFF && table_is_open(ctx->table) &&
	       ctx->table->phase == PHASE_PLAYING && ctx->seat == NO_SEAT;
}

static void open_in_thread(struct context *ctx, const struct options *options)
{
	struct context *there = begin_subchannel(ctx, options);
	const struct narrator *n = &there->narrator;
	struct blank game = TEXT("game", noun(n, "game", n->rules->name));
	struct post *notice = arena_post(n);

	seat_sender(there);
	tell_new_table(there);
	say(n, notice, "subchannel.notice", SENDER(there, "player"), game);
	open_subchannel(ctx, there,
	                plain(n, "subchannel.name", NUMBER("number", there->table->id),
	                      SENDER(there, "player"), game),
	                notice);
}

static bool run_new(struct context *ctx, const char *args)
{
	struct options options = ctx->settings.options;

	if (ctx->table && ctx->table->phase == PHASE_LOBBY &&
	    ctx->seat == lobby_opener(ctx->table) && !text_is_blank(args))
		return command_options.run(ctx, args);
	if ((!may_open_thread(ctx) && !channel_is_free(ctx)) ||
	    !read_game_choice(ctx, args, &options))
		return false;
	if (may_open_thread(ctx) && wants_thread(ctx, &options)) {
		if (!may_take_a_seat(ctx))
			return false;
		open_in_thread(ctx, &options);
		return true;
	}
	if (!channel_is_free(ctx))
		return false;
	open_lobby(ctx, &options);
	seat_sender(ctx);
	tell_new_table(ctx);
	return true;
}

const struct command command_new = {
	.name = "new",
	.group = GROUP_STARTING,
	.run = run_new,
};

static bool run_rematch(struct context *ctx, const char *args)
{
	if (!channel_is_free(ctx))
		return false;
	if (!context_load_last_game(ctx))
		return refuse(ctx, "rematch.no_game");
	struct roster old = ctx->table->roster;
	struct options options =
		with_locked_options(&ctx->settings, ctx->table->options, LOCKED_BY_MODERATOR);
	int own = ctx->seat;
	bool played =
		own != NO_SEAT && (old.seats[own].presence != KICKED || old.seats[own].resigned);

	options_drop_unfit(&options);
	tell_overridden(ctx, &ctx->table->options, &options);
	open_lobby(ctx, &options);
	seat_sender(ctx);
	if (own != NO_SEAT)
		roster_give_colour(&ctx->table->roster, ctx->seat, old.seats[own].colour);
	/* Only someone who played with them may seat the other people. */
	for (int after = 0; after < old.count; after++) {
		const struct seat *seat = &old.seats[(own + 1 + after) % old.count];

		if (played || !seat->user[0])
			seat_again(ctx, seat, true);
	}
	tell_new_table(ctx);
	return true;
}

const struct command command_rematch = {
	.name = "rematch",
	.group = GROUP_STARTING,
	.run = run_rematch,
};
