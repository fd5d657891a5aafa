/* `!results` and `!export`: the finished games of a channel and of its threads. */
#include "daemon/table/results.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/tables.h"
#include "daemon/text/word_lists.h"
#include "storage/games.h"

enum { GAMES_LISTED = 10, GAMES_IN_A_FILE = 250 };

static const char *day_of(const struct narrator *n, const struct table *t, const char *format)
{
	g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(t->moved_at / 1000);

	return time ? arena_own(n, g_date_time_format(time, format)) : "";
}

static const char *points_of(const struct narrator *n, const struct table *t, int seat)
{
	return points_figure(n, game_half_points(&t->game, seat));
}

static const char *name_in(const struct narrator *n, const struct table *t,
                           const struct results *results, int seat)
{
	const struct result *r = &results->seats[seat];

	return stranger_name(n, *r->name ? r->name : colour_word(t->roster.seats[seat].colour));
}

static bool is_rated(const struct table *t, const struct results *results)
{
	return t->counting == COUNTS_RATED && !t->tutorial.on && !results->very_short;
}

static void tell_game(struct context *ctx, const struct table *t)
{
	const struct narrator *n = &ctx->narrator;
	struct results results = table_results(t, table_winner(t));
	struct list *players = list_new(n);

	for (int place = 1; place <= results.count; place++) {
		for (int seat = 0; seat < results.count; seat++) {
			if (results.seats[seat].place == place)
				list_add(players,
				         seat == table_winner(t) ? "results.winner"
				                                 : "results.player",
				         QUOTED("player", name_in(n, t, &results, seat)),
				         TEXT("points", points_of(n, t, seat)));
		}
	}
	reply(ctx, is_rated(t, &results) ? "results.row" : "results.row.unrated",
	      NUMBER("number", t->id), TEXT("day", day_of(n, t, "%F")),
	      TEXT("game", noun(n, "game", t->options.rules->name)),
	      PHRASE("players", list_commas(players)));
}

/*
 * A spreadsheet takes a cell for a formula by its first sign, also in its full-width form. Some
 * split cells at semicolons, so each part of the text that could become a cell gets an apostrophe.
 */
static void add_text_cell(GString *csv, const char *text)
{
	bool may_begin_cell = true;

	g_string_append(csv, ",\"");
	for (; *text; text = g_utf8_next_char(text)) {
		gunichar c = g_utf8_get_char(text);

		if (may_begin_cell && g_utf8_strchr("=+-@＝＋－＠", -1, c))
			g_string_append_c(csv, '\'');
		may_begin_cell = c == ';' || g_unichar_iscntrl(c) ||
		                 (may_begin_cell && (c == '"' || g_unichar_isspace(c)));
		if (c == '"')
			g_string_append_c(csv, '"');
		g_string_append_unichar(csv, g_unichar_iscntrl(c) ? ' ' : c);
	}
	g_string_append_c(csv, '"');
}

static void add_rows(GString *csv, const struct narrator *n, const struct table *t)
{
	struct results results = table_results(t, table_winner(t));

	for (int seat = 0; seat < results.count; seat++) {
		g_string_append_printf(csv, "%" G_GINT64_FORMAT ",%s,%s,%d,%d", t->id,
		                       day_of(n, t, "%FT%TZ"), t->options.rules->name,
		                       is_rated(t, &results), seat + 1);
		add_text_cell(csv, name_in(n, t, &results, seat));
		add_text_cell(csv, results.seats[seat].user);
		g_string_append_printf(csv, ",%d,%s,%d\r\n", results.seats[seat].place,
		                       points_of(n, t, seat), seat == table_winner(t));
	}
}

static void tell_games(struct context *ctx, const GArray *games, guint count, bool as_file)
{
	g_autoptr(GString) csv =
		g_string_new("game,ended,rules,rated,seat,name,user,place,points,won\r\n");
	g_autofree struct table *t = g_new(struct table, 1);

	for (guint i = 0; i < count; i++) {
		if (!read_table(ctx, g_array_index(games, int64_t, i), t) || !table_has_game(t))
			continue;
		if (as_file)
			add_rows(csv, &ctx->narrator, t);
		else
			tell_game(ctx, t);
	}
	reply(ctx, as_file ? "results.attached" : "results.how", NUMBER("count", count));
	if (as_file)
		post_attach_text(reply_item(ctx)->post, "results.csv", "text/csv", csv->str);
}

static bool run_results(struct context *ctx, const char *args)
{
	bool as_file = skip_listed(ctx->narrator.rules, &args, "words.csv");
	guint most = as_file ? GAMES_IN_A_FILE : GAMES_LISTED;

	skip_listed(ctx->narrator.rules, &args, "words.before");
	int64_t before = text_is_blank(args) ? INT64_MAX : game_number(args);

	if (before == 0)
		return refuse_usage(ctx);
	g_autoptr(GArray) games =
		store_won_games(ctx->env->store, ctx->env->platform, ctx->home, before, most + 1);

	if (games->len == 0)
		reply(ctx, before == INT64_MAX ? "export.no_game" : "results.none_before");
	else
		tell_games(ctx, games, MIN(games->len, most), as_file);
	if (games->len > most)
		reply(ctx, as_file ? "results.older.csv" : "results.older",
		      NUMBER("number", g_array_index(games, int64_t, most - 1)));
	return true;
}

const struct command command_results = {
	.name = "results",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_results,
};

static bool run_export(struct context *ctx, const char *args)
{
	bool is_last = text_is_blank(args);
	int64_t id = is_last ? last_game_in_channel(ctx) : game_number(args);

	if (id == 0 && !is_last)
		return refuse_usage(ctx);
	if (table_is_open(ctx->table) && table_has_game(ctx->table) &&
	    (id == 0 || id == ctx->table->id))
		return refuse(ctx, "export.running");
	if (id == 0)
		return refuse(ctx, "export.no_game");
	if (!is_last && !store_ended_in(ctx->env->store, ctx->env->platform, ctx->home, id))
		return refuse(ctx, "export.unknown");
	g_auto(GStrv) lines = store_record(ctx->env->store, id);
	g_autofree char *joined = g_strjoinv("\n", lines);
	g_autofree char *record = g_strconcat(joined, "\n", NULL);
	g_autofree char *name = g_strdup_printf("game-%" G_GINT64_FORMAT ".jsonl", id);

	reply(ctx, is_last ? "export.attached" : "export.attached.number", NUMBER("number", id),
	      NUMBER("count", g_strv_length(lines) - 1));
	post_attach_text(reply_item(ctx)->post, name, "application/jsonl", record);
	return true;
}

const struct command command_export = {
	.name = "export",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_export,
};
