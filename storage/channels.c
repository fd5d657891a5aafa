#include "storage/channels.h"

#include "base/array.h"
#include "storage/sql.h"

void store_set_option(struct store *s, const char *platform, const char *channel,
                      const char *option, const char *value)
{
	if (value)
		sql_write(s, "INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?)", STR(platform),
		          STR(channel), STR(option), STR(value));
	else
		sql_write(s,
		          "DELETE FROM settings WHERE platform = ? AND channel = ? AND option = ?",
		          STR(platform), STR(channel), STR(option));
}

void store_each_option(struct store *s, const char *platform, const char *channel,
                       void (*found)(void *arg, const char *option, const char *value), void *arg)
{
	sqlite3_stmt *query = sql_query(
		s, "SELECT option, value FROM settings WHERE platform = ? AND channel = ?",
		STR(platform), STR(channel));

	while (sql_next(s, query)) {
		g_autofree char *option = sql_column(query, 0);
		g_autofree char *value = sql_column(query, 1);

		found(arg, option, value);
	}
}

void store_set_score(struct store *s, const char *platform, const char *channel,
                     bool with_computers, const struct score *score)
{
	sql_write(s, "INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", STR(platform),
	          STR(channel), INT(with_computers), STR(score->user), STR(score->name),
	          INT(score->games), INT(score->wins), INT(score->rating));
}

static void clear_score(void *item)
{
	struct score *score = item;

	g_free(score->user);
	g_free(score->name);
}

GArray *store_scores(struct store *s, const char *platform, const char *channel,
                     bool with_computers)
{
	sqlite3_stmt *query = sql_query(s,
	                                "SELECT user, name, games, wins, rating FROM scores"
	                                " WHERE platform = ? AND channel = ? AND with_computers = ?"
	                                " ORDER BY rating DESC, wins DESC, user",
	                                STR(platform), STR(channel), INT(with_computers));
	GArray *scores = g_array_new(FALSE, FALSE, sizeof(struct score));

	g_array_set_clear_func(scores, clear_score);
	while (sql_next(s, query)) {
		struct score score = {
			.user = sql_column(query, 0),
			.name = sql_column(query, 1),
			.games = sqlite3_column_int(query, 2),
			.wins = sqlite3_column_int(query, 3),
			.rating = sqlite3_column_int(query, 4),
		};

		g_array_append_val(scores, score);
	}
	return scores;
}

void store_move_channel(struct store *s, const char *platform, const char *from, const char *to)
{
	static const char *const moves[] = {
		"UPDATE games SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE settings SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE scores SET channel = ? WHERE platform = ? AND channel = ?",
	};

	for (int i = 0; i < COUNT_OF(moves); i++)
		sql_write(s, moves[i], STR(to), STR(platform), STR(from));
}
