#include "storage/platforms.h"

#include "storage/sql.h"

bool store_was_heard(struct store *s, const char *platform, const char *id)
{
	return sql_integer(s, sql_query(s, "SELECT 1 FROM heard WHERE platform = ? AND id = ?",
	                                STR(platform), STR(id)));
}

void store_mark_heard(struct store *s, const char *platform, const char *id, int64_t now)
{
	sql_write(s, "INSERT OR IGNORE INTO heard VALUES (?, ?, ?)", STR(platform), STR(id),
	          INT(now));
}

void store_set_note(struct store *s, const char *platform, const char *key, const char *value)
{
	if (value)
		sql_write(s, "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", STR(platform),
		          STR(key), STR(value));
	else
		sql_write(s, "DELETE FROM notes WHERE platform = ? AND key = ?", STR(platform),
		          STR(key));
}

char *store_note(struct store *s, const char *platform, const char *key)
{
	return sql_string(s, sql_query(s, "SELECT value FROM notes WHERE platform = ? AND key = ?",
	                               STR(platform), STR(key)));
}

GHashTable *store_notes(struct store *s, const char *platform)
{
	GHashTable *notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	sqlite3_stmt *query =
		sql_query(s, "SELECT key, value FROM notes WHERE platform = ?", STR(platform));

	while (sql_next(s, query))
		g_hash_table_insert(notes, sql_column(query, 0), sql_column(query, 1));
	return notes;
}

bool store_is_ignored(struct store *s, const char *user)
{
	return sql_integer(s, sql_query(s, "SELECT 1 FROM ignored WHERE user = ?", STR(user)));
}

bool store_set_ignored(struct store *s, const char *user, bool ignored)
{
	if (ignored)
		return sql_write(s, "INSERT OR IGNORE INTO ignored VALUES (?)", STR(user));
	return sql_write(s, "DELETE FROM ignored WHERE user = ?", STR(user));
}

char **store_ignored_users(struct store *s)
{
	return sql_strings(s, sql_plain(s, "SELECT user FROM ignored ORDER BY user"));
}

void store_set_preference(struct store *s, const char *platform, const char *user, const char *name,
                          const char *value)
{
	if (value)
		sql_write(s, "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?)",
		          STR(platform), STR(user), STR(name), STR(value));
	else
		sql_write(s, "DELETE FROM preferences WHERE platform = ? AND user = ? AND name = ?",
		          STR(platform), STR(user), STR(name));
}

char *store_preference(struct store *s, const char *platform, const char *user, const char *name)
{
	return sql_string(
		s,
		sql_query(
			s,
			"SELECT value FROM preferences WHERE platform = ? AND user = ? AND name = ?",
			STR(platform), STR(user), STR(name)));
}
