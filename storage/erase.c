#include "storage/erase.h"

#include "base/array.h"
#include "storage/migrate.h"
#include "storage/sql.h"

#define THEIR_GAMES " id IN (SELECT game FROM players WHERE user = ?)"
#define NOTE_HAS(key) "iif(json_valid(value), json_extract(value, '$." key "'), NULL) = ?"

static struct erased delete_rows(struct store *s, const char *user)
{
	static const char *const others[] = {
		"DELETE FROM scores WHERE user = ?",
		"DELETE FROM preferences WHERE user = ?",
		"DELETE FROM questions WHERE user = ?",
		"DELETE FROM outbox WHERE private AND address = ?",
		/* An adapter's note is about a user if its key ends with them or they own it. */
		"DELETE FROM notes WHERE substr(key, -length(?1) - 1) IN (':' || ?1, ' ' || ?1)",
		"DELETE FROM notes WHERE " NOTE_HAS("owner"),
		"UPDATE notes SET value = json_remove(value, '$.inviter') WHERE " NOTE_HAS(
			"inviter"),
	};
	struct erased erased = { sql_write(s, "DELETE FROM games WHERE" THEIR_GAMES, STR(user)) };

	for (int i = 0; i < COUNT_OF(others); i++)
		erased.others += sql_write(s, others[i], STR(user));
	return erased;
}

bool store_erase_user(struct store *s, const char *user, bool even_open, struct erased *out,
                      struct error *err)
{
	if (schema_steps[s->version])
		return error_set(err, "the database is from an older version; start the bot once");
	store_begin(s, DURABLE);
	g_autofree char *channel = sql_string(
		s, sql_query(s, "SELECT channel FROM games WHERE standing = 'open' AND" THEIR_GAMES,
	                     STR(user)));
	bool refused = channel && !even_open;

	if (!refused)
		*out = delete_rows(s, user);
	if (!store_commit(s, err))
		return false;
	if (refused)
		return error_set(err,
		                 "%s has had a seat at the unfinished game in %s; have it finished "
		                 "or abandoned, or stop the bot and add --force",
		                 user, channel);
	/* The write-ahead log still holds the old pages. A busy reader only delays their end. */
	sqlite3_wal_checkpoint_v2(s->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
	return true;
}
