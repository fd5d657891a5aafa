#include "storage/hints.h"

#include "storage/sql.h"

void store_add_hint(struct store *s, int64_t game, const char *user)
{
	sql_write(s, "INSERT OR IGNORE INTO hints VALUES (?, ?)", INT(game), STR(user));
}

void store_remove_hint(struct store *s, int64_t game, const char *user)
{
	sql_write(s, "DELETE FROM hints WHERE game = ? AND user = ?", INT(game), STR(user));
}

GArray *store_games_with_hints(struct store *s, const char *platform)
{
	return sql_integers(s, sql_query(s,
	                                 "SELECT DISTINCT game FROM hints CROSS JOIN games"
	                                 " ON id = game WHERE platform = ?",
	                                 STR(platform)));
}

char **store_hint_users(struct store *s, int64_t game)
{
	return sql_strings(s, sql_query(s, "SELECT user FROM hints WHERE game = ?", INT(game)));
}
