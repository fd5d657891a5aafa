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

void store_forget_heard_before(struct store *s, int64_t time)
{
	sql_write(s, "DELETE FROM heard WHERE at < ?", INT(time));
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

bool store_autoroll(struct store *s, const char *platform, const char *user)
{
	g_autofree char *value = store_preference(s, platform, user, "autoroll");

	return value != NULL;
}
