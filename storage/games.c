#include "storage/games.h"

#include "storage/sql.h"

/* Each half reads its index backwards, so this costs the same however many games there are. */
#define LATEST_WON(column) \
	"SELECT * FROM (SELECT id, updated FROM games WHERE platform = ?1 AND " column " = ?2" \
	" AND standing = 'won' AND id < ?3 ORDER BY id DESC LIMIT ?4)"
#define WON_GAMES LATEST_WON("channel") " UNION " LATEST_WON("parent") " ORDER BY id DESC LIMIT ?4"

enum { LATEST = 100 }; /* how many of those are searched for a user */

static const char *const status_names[] = {
	[STATUS_OPEN] = "open",           [STATUS_WON] = "won",
	[STATUS_ABANDONED] = "abandoned", [STATUS_DAMAGED] = "damaged",
	[STATUS_SHELVED] = "shelved",
};

void stored_game_clear(struct stored_game *game)
{
	g_free(game->channel);
	g_free(game->state);
	*game = (struct stored_game){ 0 };
}

int64_t store_add_game(struct store *s, const char *platform, const char *channel, int64_t now)
{
	if (!sql_write(s,
	               "INSERT INTO games (platform, channel, state, updated) VALUES (?, ?, '', ?)",
	               STR(platform), STR(channel), INT(now)))
		return 0;
	return sqlite3_last_insert_rowid(s->db);
}

void store_set_parent(struct store *s, int64_t id, const char *parent)
{
	sql_write(s, "UPDATE games SET parent = ? WHERE id = ?", STR(parent), INT(id));
}

void store_save_game(struct store *s, int64_t id, const char *state, int64_t now)
{
	sql_write(s, "UPDATE games SET state = ?, updated = ? WHERE id = ?", STR(state), INT(now),
	          INT(id));
}

void store_close_game(struct store *s, int64_t id, enum game_status status)
{
	sql_write(s, "UPDATE games SET standing = ? WHERE id = ?", STR(status_names[status]),
	          INT(id));
	store_set_deadline(s, NULL, id, 0);
}

bool store_is_open_game(struct store *s, int64_t id)
{
	return sql_integer(
		s, sql_query(s, "SELECT standing = 'open' FROM games WHERE id = ?", INT(id)));
}

void store_reopen_game(struct store *s, int64_t id)
{
	sql_write(s, "UPDATE games SET standing = 'open' WHERE id = ?", INT(id));
	sql_write(s,
	          "INSERT INTO open_seats SELECT game, user FROM players WHERE game = ? AND seated",
	          INT(id));
}

void store_delete_game(struct store *s, int64_t id)
{
	sql_write(s, "DELETE FROM games WHERE id = ?", INT(id));
}

bool store_load_game(struct store *s, int64_t id, struct stored_game *out)
{
	sqlite3_stmt *query =
		sql_query(s, "SELECT channel, state, updated FROM games WHERE id = ?", INT(id));

	*out = (struct stored_game){ 0 };
	while (sql_next(s, query))
		*out = (struct stored_game){ id, sql_column(query, 0), sql_column(query, 1),
			                     sqlite3_column_int64(query, 2) };
	return out->id != 0;
}

int64_t store_find_game(struct store *s, const char *platform, const char *channel,
                        enum game_status status)
{
	return sql_integer(s, sql_query(s,
	                                "SELECT max(id) FROM games"
	                                " WHERE platform = ? AND channel = ? AND standing = ?",
	                                STR(platform), STR(channel), STR(status_names[status])));
}

int store_count_games(struct store *s, const char *platform, const char *channel)
{
	return sql_integer(
		s, sql_query(s, "SELECT count(*) FROM games WHERE platform = ? AND channel = ?",
	                     STR(platform), STR(channel)));
}

GArray *store_won_games(struct store *s, const char *platform, const char *channel, int64_t before,
                        int most)
{
	return sql_integers(
		s, sql_query(s, WON_GAMES, STR(platform), STR(channel), INT(before), INT(most)));
}

bool store_ended_in(struct store *s, const char *platform, const char *channel, int64_t game)
{
	return sql_integer(
		s, sql_query(s,
	                     "SELECT 1 FROM games WHERE id = ? AND platform = ?"
	                     " AND ? IN (channel, parent) AND standing IN ('won', 'abandoned')",
	                     INT(game), STR(platform), STR(channel)));
}

char **store_busy_channels(struct store *s, const char *platform)
{
	return sql_strings(s, sql_query(s,
	                                "SELECT channel FROM games INDEXED BY open_games"
	                                " WHERE platform = ? AND standing = 'open'",
	                                STR(platform)));
}

void store_seat(struct store *s, int64_t game, const char *user, bool seated)
{
	sql_write(s, "INSERT OR REPLACE INTO players VALUES (?, ?, ?)", INT(game), STR(user),
	          INT(seated));
}

GArray *store_games_of(struct store *s, const char *platform, const char *user)
{
	return sql_integers(s, sql_query(s,
	                                 "SELECT id FROM open_seats CROSS JOIN games ON id = game"
	                                 " WHERE user = ? AND platform = ? ORDER BY game",
	                                 STR(user), STR(platform)));
}

int64_t store_shelved_game_of(struct store *s, const char *platform, const char *channel,
                              const char *user)
{
	return sql_integer(s,
	                   sql_query(s,
	                             "SELECT max(id) FROM games CROSS JOIN players ON game = id"
	                             " WHERE platform = ? AND channel = ? AND standing = 'shelved'"
	                             " AND user = ? AND seated",
	                             STR(platform), STR(channel), STR(user)));
}

GArray *store_won_games_with(struct store *s, const char *platform, const char *channel,
                             const char *user, int most)
{
	return sql_integers(s, sql_query(s,
	                                 "SELECT id FROM (" WON_GAMES ")"
	                                 " CROSS JOIN players ON game = id AND user = ?5"
	                                 " ORDER BY id DESC LIMIT ?6",
	                                 STR(platform), STR(channel), INT(INT64_MAX), INT(LATEST),
	                                 STR(user), INT(most)));
}

int store_count_meetings(struct store *s, const char *platform, const char *channel,
                         const char *user, const char *other, int64_t since)
{
	return sql_integer(s,
	                   sql_query(s,
	                             "SELECT count(*) FROM (" WON_GAMES ")"
	                             " WHERE (SELECT count(*) FROM players"
	                             "  WHERE game = id AND user IN (?5, ?6)) = 2 AND updated > ?7",
	                             STR(platform), STR(channel), INT(INT64_MAX), INT(LATEST),
	                             STR(user), STR(other), INT(since)));
}

void store_add_record_line(struct store *s, int64_t game, int line, const char *json,
                           const char *told)
{
	sql_write(s, "INSERT INTO records VALUES (?, ?, ?, ?)", INT(game), INT(line), STR(json),
	          STR(told));
}

char *store_record_header(struct store *s, int64_t game)
{
	return sql_string(
		s, sql_query(s, "SELECT json FROM records WHERE game = ? AND line = 0", INT(game)));
}

void store_set_record_header(struct store *s, int64_t game, const char *json)
{
	sql_write(s, "UPDATE records SET json = ? WHERE game = ? AND line = 0", STR(json),
	          INT(game));
}

void store_cut_record(struct store *s, int64_t game, int line)
{
	sql_write(s, "DELETE FROM records WHERE game = ? AND line >= ?", INT(game), INT(line));
}

char **store_record(struct store *s, int64_t game)
{
	return sql_strings(s, sql_query(s, "SELECT json FROM records WHERE game = ? ORDER BY line",
	                                INT(game)));
}

char **store_told_since(struct store *s, int64_t game, int line)
{
	return sql_strings(
		s,
		sql_query(s, "SELECT told FROM records WHERE game = ? AND line >= ? ORDER BY line",
	                  INT(game), INT(line)));
}

void store_set_deadline(struct store *s, const char *platform, int64_t game, int64_t at)
{
	if (at == 0)
		sql_write(s, "DELETE FROM deadlines WHERE game = ?", INT(game));
	else
		sql_write(s, "INSERT OR REPLACE INTO deadlines VALUES (?, ?, ?)", INT(game),
		          STR(platform), INT(at));
}

int64_t store_deadline(struct store *s, int64_t game)
{
	return sql_integer(s, sql_query(s, "SELECT at FROM deadlines WHERE game = ?", INT(game)));
}

int64_t store_next_deadline(struct store *s, const char *platform)
{
	return sql_integer(
		s, sql_query(s, "SELECT min(at) FROM deadlines WHERE platform = ?", STR(platform)));
}

GArray *store_games_due(struct store *s, const char *platform, int64_t now, int most)
{
	return sql_integers(s, sql_query(s,
	                                 "SELECT game FROM deadlines WHERE platform = ? AND at <= ?"
	                                 " ORDER BY at LIMIT ?",
	                                 STR(platform), INT(now), INT(most)));
}

void store_postpone_deadlines(struct store *s, const char *platform, int64_t by_ms)
{
	sql_write(s, "UPDATE deadlines SET at = at + ? WHERE platform = ?", INT(by_ms),
	          STR(platform));
}
