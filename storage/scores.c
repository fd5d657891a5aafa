#include "storage/scores.h"

#include "storage/names.h"
#include "storage/sql.h"

#define SCORE_COLUMNS "user, name, games, wins, rating"
#define ON_BOARD " platform = ?1 AND channel = ?2 AND with_computers = ?3"
#define BOARD(board) STR((board)->platform), STR((board)->channel), INT((board)->with_computers)

enum { LONGEST_TIE = 100, MOST_NAMESAKES = 50 };

void score_clear(struct score *score)
{
	g_free(score->user);
	g_free(score->name);
}

void store_set_score(struct store *s, const struct scoreboard *board, const struct score *score)
{
	/* A row that INSERT OR REPLACE deletes would not run the triggers. */
	sql_write(s, "DELETE FROM scores WHERE" ON_BOARD " AND user = ?4", BOARD(board),
	          STR(score->user));
	sql_write(s, "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", BOARD(board),
	          STR(score->user), STR(score->name), INT(score->games), INT(score->wins),
	          INT(score->rating));
	sql_write(s,
	          "INSERT OR IGNORE INTO score_names"
	          " SELECT ?1, ?2, ?3, ?4, value FROM json_each(name_keys(?5, ?4))",
	          BOARD(board), STR(score->user), STR(score->name));
}

static struct score score_in(sqlite3_stmt *query)
{
	return (struct score){
		.user = sql_column(query, 0),
		.name = sql_column(query, 1),
		.games = sqlite3_column_int(query, 2),
		.wins = sqlite3_column_int(query, 3),
		.rating = sqlite3_column_int(query, 4),
	};
}

static GArray *scores_in(struct store *s, sqlite3_stmt *query)
{
	GArray *scores = g_array_new(FALSE, FALSE, sizeof(struct score));

	g_array_set_clear_func(scores, (GDestroyNotify)score_clear);
	while (sql_next(s, query)) {
		struct score score = score_in(query);

		g_array_append_val(scores, score);
	}
	return scores;
}

bool store_score(struct store *s, const struct scoreboard *board, const char *user,
                 struct score *out)
{
	sqlite3_stmt *query =
		sql_query(s, "SELECT " SCORE_COLUMNS " FROM scores WHERE" ON_BOARD " AND user = ?4",
	                  BOARD(board), STR(user));

	*out = (struct score){ 0 };
	while (sql_next(s, query))
		*out = score_in(query);
	return out->user != NULL;
}

GArray *store_best_scores(struct store *s, const struct scoreboard *board, int most)
{
	return scores_in(s, sql_query(s,
	                              "SELECT " SCORE_COLUMNS " FROM scores WHERE" ON_BOARD
	                              " ORDER BY rating DESC, wins DESC, user LIMIT ?4",
	                              BOARD(board), INT(most)));
}

int store_place(struct store *s, const struct scoreboard *board, const struct score *score)
{
	return sql_integer(
		s,
		sql_query(s,
	                  "SELECT 1 + (SELECT total(players) FROM score_counts WHERE" ON_BOARD
	                  "   AND (rating, wins) > (?4, ?5))"
	                  " + (SELECT count(*) FROM (SELECT 1 FROM scores INDEXED BY scores_by_rank"
	                  "   WHERE" ON_BOARD
	                  " AND rating = ?4 AND wins = ?5 AND user < ?6 LIMIT ?7))",
	                  BOARD(board), INT(score->rating), INT(score->wins), STR(score->user),
	                  INT(LONGEST_TIE)));
}

GArray *store_scores_named(struct store *s, const char *platform, const char *channel,
                           const char *typed)
{
	g_autofree char *key = name_key(typed);

	return scores_in(
		s,
		sql_query(s,
	                  "SELECT " SCORE_COLUMNS " FROM score_names INDEXED BY score_names_by_key"
	                  " CROSS JOIN scores USING (platform, channel, with_computers, user)"
	                  " WHERE platform = ?1 AND channel = ?2"
	                  " AND key BETWEEN ?3 AND ?3 || char(0x10ffff) ORDER BY key LIMIT ?4",
	                  STR(platform), STR(channel), STR(key), INT(MOST_NAMESAKES)));
}

int store_reset_scores(struct store *s, const char *user, const char *channel)
{
	return sql_write(s, "DELETE FROM scores WHERE user = ?1 AND (?2 IS NULL OR channel = ?2)",
	                 STR(user), STR(channel));
}
