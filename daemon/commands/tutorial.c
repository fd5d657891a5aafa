/* `!tutorial`: a short, unrated game against easy computers. Its lessons are in play/lessons.c. */
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
#include "daemon/play/lessons.h"
#include "daemon/play/opening.h"

enum { COMPUTERS = 2, POINTS = 5 };

/* The channel's own rules and timer would only distract, but the operator's locks stay. */
static struct options tutorial_options(const struct context *ctx)
{
	struct options options = options_default(ctx->env->rulesets);

	options.points = POINTS;
	options.board = BOARD_BEGINNER;
	options.order = ORDER_JOINED;
	options.hands = HANDS_OPEN;
	g_strlcpy(options.prefix, ctx->settings.options.prefix, sizeof options.prefix);
	return with_locked_options(&ctx->settings, options, LOCKED_BY_OPERATOR);
}

static bool repeat_lesson(struct context *ctx)
{
	if (!seat_is_person(&ctx->table->roster.seats[ctx->seat]))
		return refuse(ctx, "need.presence", SENDER(ctx, "player"));
	if (ctx->table->paused)
		return refuse(ctx, "need.resume");
	announce(ctx, "tutorial.running");
	teach_again(ctx, ctx->seat);
	ctx->ask_again = ctx->table->board_changed = true;
	return true;
}

static bool has_room_for_a_tutorial(struct context *ctx)
{
	const struct table *t = ctx->table;

	if (!ctx->line->channel)
		return refuse(ctx, "tutorial.private");
	if (!table_is_open(t))
		return may_take_a_seat(ctx);
	if (ctx->seat == NO_SEAT)
		return refuse(ctx, "tutorial.busy");
	return refuse(ctx, roster_people(&t->roster) == seat_bit(ctx->seat)
	                           ? "tutorial.alone"
	                           : "tutorial.with_others");
}

/* The list of house rules and the playing order would be the first thing that a newcomer reads. */
static void start_silently(struct context *ctx)
{
	struct post *public = ctx->public;

	ctx->public = arena_post(&ctx->narrator);
	start_game(ctx);
	ctx->public = public;
}

static bool run_tutorial(struct context *ctx, const char *args)
{
	struct options options = tutorial_options(ctx);

	if (table_is_open(ctx->table) && ctx->table->tutorial.on && ctx->seat != NO_SEAT)
		return repeat_lesson(ctx);
	if (!has_room_for_a_tutorial(ctx))
		return false;
	if (options.rules != ctx->env->rulesets[0])
		return refuse(ctx, "tutorial.other_rules");
	open_lobby(ctx, &options);
	ctx->table->tutorial.on = true;
	seat_sender(ctx);
	for (int i = 0; i < COMPUTERS; i++)
		roster_add_computer(&ctx->table->roster, LEVEL_EASY);
	start_silently(ctx);
	say_line(&ctx->narrator, ctx->public, "tutorial.welcome", SENDER(ctx, "player"),
	         TEXT("colour", colour_word(ctx->table->roster.seats[ctx->seat].colour)),
	         NUMBER("points", game_points_to_win(&ctx->table->game)));
	return true;
}

const struct command command_tutorial = {
	.name = "tutorial",
	.group = GROUP_LOOKING,
	.run = run_tutorial,
};
