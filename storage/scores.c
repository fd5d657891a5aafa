#include "storage/scores.h"

#include "storage/names.h"
#include "storage/sql.h"

#define SCORE_COLUMNS "user, name, games, wins, rating"
#define BOARD_ID \
	"(SELECT id FROM boards WHERE ladder = " LADDER_ID \
	" AND season = ?4 AND rules = ?5 AND with_computers = ?6)"
#define ON_BOARD " board = " BOARD_ID
#define BOARD(board) \
	LADDER(&(board)->ladder), INT((board)->season), STR((board)->rules), \
		INT((board)->with_computers)

enum { LONGEST_TIE = 100, MOST_NAMESAKES = 50 };

void score_clear(struct score *score)
{
	g_free(score->user);
	g_free(score->name);
}

void store_set_score(struct store *s, const struct scoreboard *board, const struct score *score)
{
	ensure_ladder(s, &board->ladder);
	sql_write(s, "INSERT OR IGNORE INTO boards VALUES (NULL, " LADDER_ID ", ?4, ?5, ?6)",
	          BOARD(board));
	/* The triggers count only rows that are inserted and deleted by name. */
	sql_write(s, "DELETE FROM scores WHERE" ON_BOARD " AND user = ?7", BOARD(board),
	          STR(score->user));
	sql_write(s, "INSERT INTO scores VALUES (" BOARD_ID ", ?7, ?8, ?9, ?10, ?11)", BOARD(board),
	          STR(score->user), STR(score->name), INT(score->games), INT(score->wins),
	          INT(score->rating));
	sql_write(s,
	          "INSERT OR IGNORE INTO score_names"
	          " SELECT " BOARD_ID ", ?7, value FROM json_each(name_keys(?8, ?7))",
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

static GArray *scores_new(void)
{
	GArray *scores = g_array_new(FALSE, FALSE, sizeof(struct score));

	g_array_set_clear_func(scores, (GDestroyNotify)score_clear);
	return scores;
}

static GArray *add_scores(GArray *scores, struct store *s, sqlite3_stmt *query)
{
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
		sql_query(s, "SELECT " SCORE_COLUMNS " FROM scores WHERE" ON_BOARD " AND user = ?7",
	                  BOARD(board), STR(user));

	*out = (struct score){ 0 };
	while (sql_next(s, query))
		*out = score_in(query);
	return out->user != NULL;
}

GArray *store_best_scores(struct store *s, const struct scoreboard *board, int most)
{
	return add_scores(scores_new(), s,
	                  sql_query(s,
	                            "SELECT " SCORE_COLUMNS " FROM scores WHERE" ON_BOARD
	                            " ORDER BY rating DESC, wins DESC, user LIMIT ?7",
	                            BOARD(board), INT(most)));
}

int store_place(struct store *s, const struct scoreboard *board, const struct score *score)
{
	return sql_integer(
		s,
		sql_query(s,
	                  "SELECT 1 + (SELECT total(players) FROM score_counts WHERE" ON_BOARD
	                  "   AND (rating, wins) > (?7, ?8))"
	                  " + (SELECT count(*) FROM (SELECT 1 FROM scores INDEXED BY scores_by_rank"
	                  "   WHERE" ON_BOARD
	                  " AND rating = ?7 AND wins = ?8 AND user < ?9 LIMIT ?10))",
	                  BOARD(board), INT(score->rating), INT(score->wins), STR(score->user),
	                  INT(LONGEST_TIE)));
}

GArray *store_scores_named(struct store *s, const struct scoreboard *board, const char *typed)
{
	g_autofree char *key = name_key(typed);
	GArray *scores = scores_new();
	struct scoreboard each = *board;

	for (int with_computers = 0; with_computers < 2; with_computers++) {
		each.with_computers = with_computers;
		add_scores(
			scores, s,
			sql_query(
				s,
				"SELECT " SCORE_COLUMNS
				" FROM score_names INDEXED BY score_names_by_key"
				" CROSS JOIN scores USING (board, user) WHERE" ON_BOARD
				" AND key BETWEEN ?7 AND ?7 || char(0x10ffff) ORDER BY key LIMIT ?8",
				BOARD(&each), STR(key), INT(MOST_NAMESAKES)));
	}
	return scores;
}

#define SCORES_TO_RESET(rules) \
	"DELETE FROM scores WHERE user = ?1 AND board IN (SELECT boards.id FROM boards" \
	" JOIN ladders ON ladders.id = ladder WHERE (?2 IS NULL OR ?2 IN (channel, name)) AND " rules \
	")"

int store_reset_scores(struct store *s, const char *user, const char *ladder)
{
	sql_write(s, SCORES_TO_RESET("rules != ''"), STR(user), STR(ladder));
	return sql_write(s, SCORES_TO_RESET("rules = ''"), STR(user), STR(ladder));
}
