#include "storage/erase.h"

#include "storage/prune.h"
#include "storage/sql.h"

#define UNFINISHED "('open', 'shelved')"
#define THEIR_GAMES "SELECT id FROM players CROSS JOIN games ON id = game WHERE user = ?"

enum { GAMES_READ_AT_ONCE = 16 };

bool end_batch(struct store *s, struct error *err)
{
	enum { PAUSE_US = 4000 };

	if (!store_commit(s, err))
		return false;
	store_fold_log(s);
	if (!s->claimed)
		g_usleep(PAUSE_US);
	return true;
}

GArray *store_unfinished_games_with(struct store *s, const char *user)
{
	return sql_integers(s, sql_query(s, THEIR_GAMES " AND standing IN " UNFINISHED, STR(user)));
}

char *store_platform_of(struct store *s, int64_t game)
{
	return sql_string(s, sql_query(s, "SELECT platform FROM games WHERE id = ?", INT(game)));
}

char **store_score_names_of(struct store *s, const char *user)
{
	return sql_strings(s, sql_query(s, "SELECT name FROM scores WHERE user = ?", STR(user)));
}

/* The statements for one column of text. */
struct text_column {
	const char *find, *read, *update, *delete;
};

/* The row is read again under the lock, since the daemon may have changed it meanwhile. */
static bool rewrite_row(struct store *s, const struct text_column *column, int64_t id,
                        rewrite_fn *rewrite, void *arg)
{
	g_autofree char *seen = sql_string(s, sql_query(s, column->read, INT(id)));
	g_autofree char *trial = seen ? rewrite(arg, seen) : NULL;

	if (!trial)
		return false;
	store_begin(s, NOT_SYNCED);
	g_autofree char *old = sql_string(s, sql_query(s, column->read, INT(id)));
	g_autofree char *new = old ? rewrite(arg, old) : NULL;

	if (new &&*new)
		sql_write(s, column->update, STR(new), INT(id));
	else if (new)
		sql_write(s, column->delete, INT(id));
	return true;
}

static bool rewrite_rows(struct store *s, const struct text_column *column, const char *text,
                         rewrite_fn *rewrite, void *arg, int *count, struct error *err)
{
	g_autoptr(GArray) ids = sql_integers(s, sql_query(s, column->find, STR(text)));

	for (guint i = 0; i < ids->len; i++) {
		if (!rewrite_row(s, column, g_array_index(ids, int64_t, i), rewrite, arg))
			continue;
		++*count;
		if (!end_batch(s, err))
			return false;
	}
	return store_commit(s, err);
}

bool store_rewrite_games(struct store *s, const char *text, rewrite_fn *rewrite, void *arg,
                         int *count, struct error *err)
{
	static const struct text_column states = {
		"SELECT id FROM games WHERE instr(state, ?)",
		"SELECT state FROM games WHERE id = ?",
		"UPDATE games SET state = ? WHERE id = ?",
		"DELETE FROM games WHERE id = ?",
	};

	return rewrite_rows(s, &states, text, rewrite, arg, count, err);
}

/* The first release's databases are erased from as they are. */
static bool has_slots(const struct store *s)
{
	return s->version >= 2;
}

bool store_rewrite_posts(struct store *s, rewrite_fn *rewrite, void *arg, int *count,
                         struct error *err)
{
	static const struct text_column posts = {
		"SELECT id FROM outbox WHERE instr(letter, ?)",
		"SELECT letter FROM outbox WHERE id = ?",
		"UPDATE outbox SET letter = ? WHERE id = ?",
		"DELETE FROM outbox WHERE id = ?",
	};
	static const struct text_column slots = {
		"SELECT id FROM slots WHERE instr(state, ?)",
		"SELECT state FROM slots WHERE id = ?",
		"UPDATE slots SET state = ? WHERE id = ?",
		"DELETE FROM slots WHERE id = ?",
	};

	return rewrite_rows(s, &posts, "", rewrite, arg, count, err) &&
	       (!has_slots(s) || rewrite_rows(s, &slots, "", rewrite, arg, count, err));
}

bool store_erase_games(struct store *s, const char *user, int *count, struct error *err)
{
	for (;;) {
		g_autoptr(GArray) games = sql_integers(
			s, sql_query(s, THEIR_GAMES " AND standing NOT IN " UNFINISHED " LIMIT ?",
		                     STR(user), INT(GAMES_READ_AT_ONCE)));

		if (games->len == 0)
			return store_commit(s, err);
		store_begin(s, NOT_SYNCED);
		*count += store_delete_batch(s, games);
		store_shrink(s);
		if (!end_batch(s, err))
			return false;
	}
}

static int delete_from(struct store *s, const char *table, const char *user)
{
	char *sql = sqlite3_mprintf("DELETE FROM \"%w\" WHERE user = ?", table);
	int count = sql_write(s, sql, STR(user));

	g_hash_table_remove(s->statements, sql);
	sqlite3_free(sql);
	return count;
}

/* The tables that are left out follow their games or scores. */
bool store_erase_rows(struct store *s, const char *user, int *count, struct error *err)
{
	g_auto(GStrv) tables = sql_strings(
		s, sql_plain(s, "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
	                        " WHERE t.type = 'table' AND c.name = 'user'"
	                        " AND t.name NOT IN ('players', 'open_seats', 'score_names')"));

	for (char **table = tables; *table; table++) {
		*count += delete_from(s, *table, user);
		if (!end_batch(s, err))
			return false;
	}
	*count += sql_write(s, "DELETE FROM outbox WHERE private AND address = ?", STR(user));
	if (has_slots(s))
		*count +=
			sql_write(s, "DELETE FROM slots WHERE private AND address = ?", STR(user));
	return end_batch(s, err);
}
