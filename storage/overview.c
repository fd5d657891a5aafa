#include "storage/overview.h"

#include "storage/sql.h"

struct store_counts store_count_all(struct store *s)
{
	static const char games[] = "SELECT count(*) FROM games WHERE standing IN (?, ?)";

	return (struct store_counts){
		.open = sql_integer(s, sql_query(s, games, STR("open"), STR("shelved"))),
		.finished = sql_integer(s, sql_query(s, games, STR("won"), STR("abandoned"))),
		.damaged = sql_integer(s, sql_query(s, games, STR("damaged"), STR(NULL))),
		.waiting_posts = sql_integer(s, sql_plain(s, "SELECT count(*) FROM outbox")),
	};
}

static const char *text_at(sqlite3_stmt *query, int column)
{
	const char *text = (const char *)sqlite3_column_text(query, column);

	return text ? text : "";
}

void store_each_game(struct store *s, bool only_unfinished,
                     void (*found)(void *arg, const struct listed_game *), void *arg)
{
	sqlite3_stmt *query =
		sql_query(s,
	                  "SELECT id, platform, channel, standing, state, updated"
	                  " FROM games WHERE NOT ? OR standing IN ('open', 'shelved') ORDER BY id",
	                  INT(only_unfinished));

	while (sql_next(s, query))
		found(arg,
		      &(struct listed_game){ sqlite3_column_int64(query, 0), text_at(query, 1),
		                             text_at(query, 2), text_at(query, 3),
		                             text_at(query, 4), sqlite3_column_int64(query, 5) });
}

GArray *store_unfinished_games(struct store *s)
{
	return sql_integers(
		s, sql_plain(s, "SELECT id FROM games WHERE standing IN ('open', 'shelved')"));
}

GArray *store_unfinished_games_called(struct store *s, const char *name)
{
	return sql_integers(
		s, sql_query(s,
	                     "SELECT id FROM games WHERE (standing = 'open' AND channel = ?1)"
	                     " OR (standing IN ('open', 'shelved') AND CAST(id AS TEXT) = ?1)",
	                     STR(name)));
}

int64_t store_last_heard(struct store *s)
{
	return sql_integer(s, sql_plain(s, "SELECT max(at) FROM heard"));
}
