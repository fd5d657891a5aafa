/* `!log` and `!dice`: looking back at a game. */
#include "daemon/commands/shared.h"
#include "daemon/text/word_lists.h"
#include "storage/games.h"

enum { LOG_FOR_ONLOOKERS = 15, LONGEST_LOG = 60 };

/* The line of the record at which the log begins, or -1 if `args` make no sense. */
static int first_log_line(const struct context *ctx, const char *args)
{
	const struct table *t = ctx->table;

	if (skip_listed(ctx->narrator.rules, &args, "words.whole_log"))
		return text_is_blank(args) ? 0 : -1;
	struct token count = token_next_solid(&args);

	if (count.type == TOKEN_END)
		return ctx->seat != NO_SEAT ? t->roster.seats[ctx->seat].last_turn_line
		                            : MAX(t->lines - LOG_FOR_ONLOOKERS, 0);
	return count.number > 0 && text_is_blank(args) ? 0 : -1;
}

/* What does not fit in a message of reasonable length comes as a file. */
static bool run_log(struct context *ctx, const char *args)
{
	int since = first_log_line(ctx, args), wanted = token_next_solid(&args).number;

	if (since < 0)
		return refuse_usage(ctx);
	g_auto(GStrv) all = store_told_since(ctx->env->store, ctx->table->id, since);
	int total = g_strv_length(all), count = wanted ? MIN(wanted, total) : total;
	int shown = count > LONGEST_LOG ? LOG_FOR_ONLOOKERS : count;

	if (count == 0)
		reply(ctx, "log.nothing");
	else if (shown < count)
		reply(ctx, "log.attached", NUMBER("count", count));
	else if (ctx->seat != NO_SEAT && since > 0)
		reply(ctx, "log.since_turn", SENDER(ctx, "player"));
	else
		reply(ctx, "log.latest");
	for (char **move = all + total - shown; *move; move++)
		reply(ctx, "as_is", QUOTED("it", *move));
	if (shown < count)
		post_attach_text(reply_item(ctx)->post, "log.txt", "text/plain",
		                 arena_own(&ctx->narrator, g_strjoinv("\n", all + total - count)));
	return true;
}

const struct command command_log = {
	.name = "log",
	.group = GROUP_LOOKING,
	.needs = NEEDS_BOARD,
	.run = run_log,
};

static bool run_dice(struct context *ctx, const char *args)
{
	enum { LONGEST_BAR = 12 };
	const int *rolls = ctx->table->rolls;
	struct post *post = reply_item(ctx)->post;
	int total = 0, most = LONGEST_BAR;

	for (int sum = 2; sum <= 12; sum++) {
		total += rolls[sum];
		most = MAX(most, rolls[sum]);
	}
	reply(ctx, total > 0 ? "dice.heading" : "dice.none", NUMBER("count", total));
	if (total == 0)
		return true;
	post_break(post);
	for (int sum = 2; sum <= 12; sum++) {
		g_autoptr(GString) row = g_string_new(NULL);
		int odds = 6 - ABS(sum - 7);

		g_string_printf(row, "%2d %3d (%4.1f) ", sum, rolls[sum], total * odds / 36.0);
		for (int i = 0; i < (rolls[sum] * LONGEST_BAR + most - 1) / most; i++)
			g_string_append(row, "█");
		g_strchomp(row->str);
		post_add(post, SPAN_BLOCK, row->str);
		post_add(post, SPAN_BLOCK, sum < 12 ? "\n" : "");
	}
	return true;
}

const struct command command_dice = {
	.name = "dice",
	.group = GROUP_LOOKING,
	.needs = NEEDS_BOARD,
	.run = run_dice,
};
