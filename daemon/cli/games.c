/* daemon/cli/games.c: `settlerd games` lists the tables. It shows no hand and no seed. */
#include <inttypes.h>
#include <stdio.h>

#include "daemon/cli/database_job.h"
#include "daemon/table/table.h"
#include "engine/games/list.h"
#include "storage/overview.h"

enum { COLUMNS = 7 };

static const char *state_of(const struct listed_game *game, const struct table *t)
{
	if (!g_str_equal(game->status, "open"))
		return game->status;
	if (!t)
		return "damaged";
	if (t->phase == PHASE_LOBBY)
		return "lobby";
	if (t->paused)
		return "paused";
	return table_is_running(t) ? "playing" : "idle";
}

/* The id, and after it the name if that says more. */
static void append_named(GString *out, const char *id, const char *name)
{
	g_string_append(out, id);
	if (*name && !g_str_equal(id, name) && !(g_str_has_suffix(name, "…") && *id == *name))
		g_string_append_printf(out, " (%s)", name);
}

static char *players_of(const struct table *t)
{
	GString *players = g_string_new(NULL);

	for (int i = 0; t && i < t->roster.count; i++) {
		const struct seat *seat = &t->roster.seats[i];

		g_string_append(players, i > 0 ? ", " : "");
		append_named(players, seat->user[0] ? seat->user : "computer", seat->name);
	}
	return g_string_free(players, FALSE);
}

static char *time_text(int64_t ms)
{
	g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(ms / 1000);

	return time ? g_date_time_format(time, "%F %H:%M") : g_strdup("?");
}

static void add_row(void *cells, const struct listed_game *game)
{
	g_autofree struct table *room = g_new(struct table, 1);
	struct error err;
	const struct table *t = table_load(rulesets, game->state, room, &err) ? room : NULL;
	g_autoptr(GString) channel = g_string_new(NULL);
	g_autofree char *players = players_of(t);

	append_named(channel, game->channel, t ? t->channel_name : "");
	g_ptr_array_add(cells, g_strdup_printf("%" PRId64, game->id));
	g_ptr_array_add(cells, printable(game->platform));
	g_ptr_array_add(cells, printable(channel->str));
	g_ptr_array_add(cells, g_strdup(t ? options_ruleset(&t->options)->name : "?"));
	g_ptr_array_add(cells, printable(state_of(game, t)));
	g_ptr_array_add(cells, time_text(game->updated));
	g_ptr_array_add(cells, printable(players));
}

static void print_aligned(const GPtrArray *cells)
{
	long widths[COLUMNS] = { 0 };

	for (guint i = 0; i < cells->len; i++)
		widths[i % COLUMNS] = MAX(widths[i % COLUMNS], g_utf8_strlen(cells->pdata[i], -1));
	for (guint i = 0; i < cells->len; i++) {
		const char *cell = cells->pdata[i];

		if (i % COLUMNS == COLUMNS - 1)
			puts(cell);
		else
			printf("%s%*s", cell,
			       (int)(widths[i % COLUMNS] - g_utf8_strlen(cell, -1) + 2), "");
	}
}

static bool list_games(const struct job_input *input, struct error *err)
{
	static const char *const headings[COLUMNS] = { "GAME",  "PLATFORM", "CHANNEL", "RULES",
		                                       "STATE", "CHANGED",  "PLAYERS" };
	g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
	struct store *store = store_open_shared(input->database, err);

	if (!store)
		return false;
	for (int i = 0; i < COLUMNS; i++)
		g_ptr_array_add(cells, g_strdup(headings[i]));
	store_each_game(store, !input->flag, add_row, cells);
	bool ok = store_commit(store, err);

	store_close(store);
	if (ok && cells->len == COLUMNS)
		puts(input->flag ? "No game is stored." : "No table is open.");
	else if (ok)
		print_aligned(cells);
	return ok;
}

int games_main(int argc, char **argv)
{
	static const struct database_job job = {
		.summary = "Lists the open tables and who sits at them. The bot may be running.",
		.flag = { "all", .description = "List finished games too" },
		.run = list_games,
	};

	return run_database_job(&job, argc, argv);
}
