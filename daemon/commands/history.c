/* `!log`, `!dice` and `!export`: looking back at a game. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "storage/games.h"

enum { LOG_FOR_ONLOOKERS = 15, LONGEST_LOG = 60 };

static bool run_log(struct context *ctx, const char *args)
{
	const struct table *t = ctx->table;
	int since = ctx->seat != NO_SEAT ? t->roster.seats[ctx->seat].last_turn_line
	                                 : t->lines - LOG_FOR_ONLOOKERS;
	g_auto(GStrv) told =
		store_told_since(ctx->env->store, t->id, MAX(since, t->lines - LONGEST_LOG));

	if (!told[0])
		reply(ctx, "log.nothing");
	else if (ctx->seat != NO_SEAT && since > 0 && since >= t->lines - LONGEST_LOG)
		reply(ctx, "log.since_turn", SENDER(ctx, "player"));
	else
		reply(ctx, "log.latest");
	for (char **move = told; *move; move++)
		reply(ctx, "as_is", QUOTED("it", *move));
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

static bool run_export(struct context *ctx, const char *args)
{
	int64_t id = last_game_in_channel(ctx);

	if (id == 0)
		return refuse(ctx,
		              table_has_game(ctx->table) ? "export.running" : "export.no_game");
	g_auto(GStrv) lines = store_record(ctx->env->store, id);
	g_autofree char *joined = g_strjoinv("\n", lines);
	g_autofree char *name = g_strdup_printf("game-%" G_GINT64_FORMAT ".jsonl", id);
	char *record = g_strconcat(joined, "\n", NULL);
	g_autoptr(GBytes) data = g_bytes_new_take(record, strlen(record));

	reply(ctx, "export.attached", NUMBER("count", g_strv_length(lines) - 1));
	post_attach(reply_item(ctx)->post,
	            &(struct attachment){ .name = name,
	                                  .media_type = (char *)"application/jsonl",
	                                  .data = data });
	return true;
}

const struct command command_export = {
	.name = "export",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_export,
};
