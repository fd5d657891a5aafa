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

void store_set_lock(struct store *s, const char *platform, const char *channel, const char *option,
                    bool locked)
{
	if (!option)
		sql_write(s, "DELETE FROM locks WHERE platform = ? AND channel = ?", STR(platform),
		          STR(channel));
	sql_write(s, "INSERT OR REPLACE INTO locks VALUES (?, ?, coalesce(?, 'all'), ?)",
	          STR(platform), STR(channel), STR(option), INT(locked));
}

void store_each_lock(struct store *s, const char *platform, const char *channel,
                     void (*found)(void *arg, const char *option, bool locked), void *arg)
{
	sqlite3_stmt *query = sql_query(s,
	                                "SELECT nullif(option, 'all'), locked FROM locks"
	                                " WHERE platform = ? AND channel = ? ORDER BY 1",
	                                STR(platform), STR(channel));

	while (sql_next(s, query)) {
		g_autofree char *option = sql_column(query, 0);

		found(arg, option, sqlite3_column_int(query, 1));
	}
}

bool store_set_preset(struct store *s, const char *platform, const char *channel, const char *name,
                      const char *options)
{
	if (options)
		return sql_write(s, "INSERT OR REPLACE INTO presets VALUES (?, ?, ?, ?)",
		                 STR(platform), STR(channel), STR(name), STR(options));
	return sql_write(s, "DELETE FROM presets WHERE platform = ? AND channel = ? AND name = ?",
	                 STR(platform), STR(channel), STR(name));
}

char **store_presets(struct store *s, const char *platform, const char *channel)
{
	return sql_strings(s, sql_query(s,
	                                "SELECT name || ' ' || options FROM presets"
	                                " WHERE platform = ? AND channel = ? ORDER BY name",
	                                STR(platform), STR(channel)));
}

void store_move_channel(struct store *s, const char *platform, const char *from, const char *to)
{
	static const char *const moves[] = {
		"UPDATE games SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE settings SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE subchannels SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE subchannels SET parent = ? WHERE platform = ? AND parent = ?",
		"UPDATE games SET parent = ? WHERE platform = ? AND parent = ?",
		"UPDATE OR IGNORE tournaments SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE locks SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE presets SET channel = ? WHERE platform = ? AND channel = ?",
		"UPDATE OR IGNORE ladders SET channel = ? WHERE platform = ? AND channel = ?",
		("UPDATE OR IGNORE ladder_members SET channel = ?"
		 " WHERE ladder IN (SELECT id FROM ladders WHERE platform = ? AND channel = '')"
		 " AND channel = ?"),
	};

	for (int i = 0; i < COUNT_OF(moves); i++)
		sql_write(s, moves[i], STR(to), STR(platform), STR(from));
}
