#include "storage/reviews.h"

#include "storage/sql.h"

void store_add_review(struct store *s, const char *platform, const char *user, int64_t game)
{
	sql_write(s, "INSERT INTO reviews (platform, user, game) VALUES (?, ?, ?)", STR(platform),
	          STR(user), INT(game));
}

void store_remove_review(struct store *s, const char *platform, const char *user)
{
	sql_write(s, "DELETE FROM reviews WHERE platform = ? AND user = ?", STR(platform),
	          STR(user));
}

int64_t store_review_of(struct store *s, const char *platform, const char *user)
{
	return sql_integer(s,
	                   sql_query(s, "SELECT game FROM reviews WHERE platform = ? AND user = ?",
	                             STR(platform), STR(user)));
}

int store_count_reviews(struct store *s, const char *platform)
{
	return sql_integer(
		s, sql_query(s, "SELECT count(*) FROM reviews WHERE platform = ?", STR(platform)));
}

bool store_next_review(struct store *s, const char *platform, struct queued_review *out)
{
	sqlite3_stmt *query = sql_query(
		s, "SELECT id, game, user FROM reviews WHERE platform = ? ORDER BY id LIMIT 1",
		STR(platform));

	*out = (struct queued_review){ 0 };
	while (sql_next(s, query))
		*out = (struct queued_review){ sqlite3_column_int64(query, 0),
			                       sqlite3_column_int64(query, 1),
			                       sql_column(query, 2) };
	return out->user != NULL;
}

int64_t store_game_to_review(struct store *s, const char *platform, const char *user,
                             const char *channel, int64_t id)
{
	return sql_integer(s, sql_query(s,
	                                "SELECT id FROM players CROSS JOIN games ON id = game"
	                                " WHERE user = ?1 AND platform = ?2 AND ?4 IN (0, id)"
	                                " AND (?3 IS NULL OR ?3 IN (channel, parent))"
	                                " AND standing IN ('won', 'abandoned')"
	                                " ORDER BY updated DESC, id DESC LIMIT 1",
	                                STR(user), STR(platform), STR(channel), INT(id)));
}
