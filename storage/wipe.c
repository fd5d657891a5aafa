/*
 * SQLite overwrites a row when it is deleted. But older versions of its page stay in the log, and
 * a stale copy can stay in an unused part of a page (pages.h).
 */
#include <string.h>

#include "storage/erase.h"
#include "storage/pages.h"
#include "storage/prune.h"
#include "storage/sql.h"

enum { LOG_PATIENCE_MS = 3000, RETRY_US = 20000 };

/* SQLite's own way of waiting for readers keeps every writer out meanwhile. */
static bool empty_log(struct store *s)
{
	int64_t until = g_get_monotonic_time() + LOG_PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
	int usual_ms = s->busy_ms;
	bool emptied;

	s->busy_ms = 0;
	while (!(emptied = store_fold_log(s) &&
	                   sqlite3_wal_checkpoint_v2(s->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL,
	                                             NULL) == SQLITE_OK) &&
	       g_get_monotonic_time() < until)
		g_usleep(RETRY_US);
	s->busy_ms = usual_ms;
	return emptied;
}

/* Returns whether the file's bytes may still hold the id. */
static bool blank_stale_copies(struct store *s, const char *user)
{
	enum { ATTEMPTS = 50 };
	g_autoptr(GArray) pages = pages_holding(s, user);

	if (pages->len == 0 || s->claimed)
		return pages->len > 0;
	/* The daemon may commit between these two steps. */
	for (int attempt = 0; attempt < ATTEMPTS && empty_log(s); attempt++) {
		if (blank_gaps(s, pages, user))
			break;
	}
	g_autoptr(GArray) left = pages_holding(s, user);

	return left->len > 0;
}

static bool is_part_of_an_id(char c)
{
	return g_ascii_isalnum(c) || c == '.' || c == '-' || c == ':';
}

/* An id this long, with nothing joined to it, is no word and no part of someone else's id. */
static bool surely_names(const char *text, const char *user)
{
	enum { SHORTEST = 10 };
	size_t length = strlen(user);

	for (const char *at = text; length >= SHORTEST && (at = strstr(at, user)); at++) {
		if ((at == text || !g_ascii_isalnum(at[-1])) && !is_part_of_an_id(at[length]))
			return true;
	}
	return false;
}

enum presence { ABSENT, BY_CHANCE, SURELY };

static enum presence search_column(struct store *s, const char *table, const char *column,
                                   const char *user)
{
	char *sql = sqlite3_mprintf("SELECT \"%w\" FROM \"%w\" WHERE instr(\"%w\", ?) LIMIT 100",
	                            column, table, column);
	g_auto(GStrv) texts = sql_strings(s, sql_query(s, sql, STR(user)));
	enum presence found = ABSENT;

	for (char **text = texts; *text && found != SURELY; text++)
		found = surely_names(*text, user) ? SURELY : BY_CHANCE;
	g_hash_table_remove(s->statements, sql);
	sqlite3_free(sql);
	return found;
}

/* Looks through all rows that are in use. If it is sure, `err` says where. */
static enum presence search_rows(struct store *s, const char *user, struct error *err)
{
	g_auto(GStrv) columns =
		sql_strings(s, sql_plain(s, "SELECT t.name || ' ' || c.name"
	                                    " FROM sqlite_master t, pragma_table_info(t.name) c"
	                                    " WHERE t.type = 'table' AND c.type = 'TEXT'"
	                                    " UNION ALL SELECT 'sqlite_master sql'"));
	enum presence most = ABSENT;

	for (char **column = columns; *column && most != SURELY; column++) {
		g_auto(GStrv) names = g_strsplit(*column, " ", 2);
		enum presence found = search_column(s, names[0], names[1], user);

		if (found == SURELY)
			error_set(
				err,
				"their id remains in the table '%s' of %s; if they have used the bot "
				"meanwhile, erase again",
				names[0], store_path(s));
		most = MAX(most, found);
	}
	return most;
}

static bool log_is_empty(struct store *s, struct error *err)
{
	return empty_log(s) ||
	       error_set(err,
	                 "old pages remain in %s-wal, because another program is reading the "
	                 "database; close it, and erase again",
	                 store_path(s));
}

static bool can_shrink(struct store *s)
{
	return sql_integer(s, sql_plain(s, "PRAGMA auto_vacuum")) != 0;
}

bool store_wipe(struct store *s, const char *user, struct error *err)
{
	struct error ignored;

	for (bool more = true; more;) {
		more = store_shrink(s);
		if (!end_batch(s, err))
			return false;
	}
	if (!log_is_empty(s, err))
		return false;
	if (s->claimed && !can_shrink(s))
		rebuild_file(s, &ignored); /* without room for it, the pages are at least blank */
	if (!blank_stale_copies(s, user))
		return true;
	enum presence in_rows = search_rows(s, user, err);

	/* Where rows hold it by chance, as "ann" is in "channel", the file's bytes tell nothing. */
	if (in_rows != ABSENT)
		return in_rows == BY_CHANCE;
	if (!s->claimed)
		return error_set(
			err,
			"their id remains in unused parts of %s; stop the bot, and erase again",
			store_path(s));
	if (!rebuild_file(s, err))
		return error_prefix(err, "their id remains in unused parts of %s: ", store_path(s));
	return log_is_empty(s, err);
}

bool file_holds(const char *path, const char *text)
{
	static const char *const suffixes[] = { "", "-wal", NULL };

	for (const char *const *suffix = suffixes; *suffix; suffix++) {
		g_autofree char *name = g_strconcat(path, *suffix, NULL);
		g_autoptr(GMappedFile) file = g_mapped_file_new(name, FALSE, NULL);

		if (!file && g_file_test(name, G_FILE_TEST_EXISTS))
			return true; /* for all that we can tell */
		if (file && g_mapped_file_get_length(file) > 0 &&
		    memmem(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), text,
		           strlen(text)))
			return true;
	}
	return false;
}
