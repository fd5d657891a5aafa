/* Opening and closing the database, for the daemon that owns it and for commands beside it. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/log.h"
#include "storage/check.h"
#include "storage/loss.h"
#include "storage/migrate.h"
#include "storage/sql.h"

/* How long another program's lock may hold us up before the write counts as failed. */
enum { BUSY_MS = 250, SHARED_BUSY_MS = 10000 };

static void finalize(void *statement)
{
	sqlite3_finalize(statement);
}

/* flock() does not touch SQLite's own locks, so a command such as `backup` still gets in. */
int store_claim(const char *path, struct error *err)
{
	int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

	if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
		return lock;
	error_set(err, "%s",
	          errno == EWOULDBLOCK ? "another settlerd is using it" : g_strerror(errno));
	if (lock >= 0)
		close(lock);
	return -1;
}

bool store_claim_if_free(struct store *s)
{
	if (s->lock < 0)
		s->lock = open(store_path(s), O_RDONLY | O_CLOEXEC);
	s->claimed = s->claimed || flock(s->lock, LOCK_EX | LOCK_NB) == 0;
	return s->claimed;
}

const char *store_path(const struct store *s)
{
	return sqlite3_db_filename(s->db, "main");
}

/* SQLite's own handler soon sleeps for longer than the whole of another program's transaction. */
static int wait_for_lock(void *store, int attempts)
{
	enum { PAUSE_US = 100 };
	struct store *s = store;

	if (attempts == 0)
		s->busy_since = g_get_monotonic_time();
	if (g_get_monotonic_time() - s->busy_since >= s->busy_ms * G_TIME_SPAN_MILLISECOND)
		return false;
	g_usleep(PAUSE_US);
	return true;
}

/* Writes nothing unless the file is ours. */
static bool connect_to(struct store *s, const char *path, struct error *err)
{
	static const char settings[] = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
				       "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;"
				       "PRAGMA journal_size_limit = 8388608;"
				       "PRAGMA cache_size = -6000;";

	if (sqlite3_open_v2(path, &s->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
		return error_set(err, "%s", sql_cause(s->db));
	sqlite3_busy_handler(s->db, wait_for_lock, s);
	/* With partial indexes, SQLite would otherwise plan a query again for each bound value. */
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
	/* Closing would otherwise fold the log into a file that we go on to refuse. */
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	if (!schema_version(s->db, schema_steps, &s->version, err))
		return false;
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
	return (sqlite3_exec(s->db, settings, NULL, NULL, NULL) == SQLITE_OK &&
	        add_name_keys_function(s->db) == SQLITE_OK) ||
	       error_set(err, "%s", sql_cause(s->db));
}

/* Since schema 2 only a backup is out of write-ahead mode, so this one was put in place by hand. */
static bool is_a_backup(struct store *s)
{
	g_autofree char *mode = sql_string(s, sql_plain(s, "PRAGMA journal_mode"));

	return s->version >= 2 && g_strcmp0(mode, "wal") != 0;
}

/* A file from schema 1 cannot shrink until it has been rebuilt. Games go on without that. */
static void allow_shrinking(struct store *s)
{
	struct error err;

	if (sql_integer(s, sql_plain(s, "SELECT auto_vacuum FROM pragma_auto_vacuum")) == 0 &&
	    !rebuild_file(s, &err))
		log_warning(
			"the database cannot give space back until a start that can rebuild it: %s",
			err.text);
}

bool rebuild_file(struct store *s, struct error *err)
{
	static const char sql[] =
		"PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM";
	bool ok = sqlite3_exec(s->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
	          error_set(err, "%s", sql_cause(s->db));

	sqlite3_exec(s->db, "PRAGMA temp_store = MEMORY; PRAGMA wal_checkpoint(TRUNCATE)", NULL,
	             NULL, NULL);
	return ok;
}

static bool bring_up_to_date(struct store *s, struct error *err)
{
	const char *modes = s->version == 0
	                            ? "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL"
	                            : "PRAGMA journal_mode = WAL";

	if (is_a_backup(s))
		mark_as_restored(s);
	if (!store_commit(s, err))
		return false;
	if (sqlite3_exec(s->db, modes, NULL, NULL, NULL) != SQLITE_OK)
		return error_set(err, "%s", sql_cause(s->db));
	if (!schema_migrate(s->db, schema_steps, s->version, err))
		return false;
	s->version = g_strv_length((char **)schema_steps);
	allow_shrinking(s);
	return true;
}

bool store_is_current(const struct store *s)
{
	return !schema_steps[s->version];
}

bool store_upgrade(struct store *s, struct error *err)
{
	if (store_is_current(s))
		return true;
	if (!store_claim_if_free(s))
		return error_set(err, "an older settlerd is using %s; restart the bot first",
		                 store_path(s));
	return store_check(s, err) && bring_up_to_date(s, err);
}

static struct store *store_new(int busy_ms)
{
	struct store *s = g_new0(struct store, 1);

	s->lock = -1;
	s->busy_ms = busy_ms;
	s->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
	return s;
}

static bool take_file(struct store *s, const char *path, struct error *err)
{
	if (!check_not_lost(path, err))
		return false;
	note_fresh_start(path);
	s->lock = store_claim(path, err);
	s->claimed = s->lock >= 0;
	return s->claimed;
}

static bool begin_checking(struct store *s, struct error *err)
{
	if (s->claimed && store_is_current(s) && is_as_it_was_left(s) && check_in_background(s))
		return true;
	return check_pages(s, err);
}

struct store *store_open(const char *path, struct error *err)
{
	struct store *s = store_new(BUSY_MS);

	if ((path && !take_file(s, path, err)) || !connect_to(s, path ? path : ":memory:", err) ||
	    !begin_checking(s, err) || !bring_up_to_date(s, err)) {
		error_prefix(err, "cannot open the database %s: ", path ? path : "in memory");
		store_close(s);
		return NULL;
	}
	if (path)
		s->mark = note_in_use(path);
	return s;
}

struct store *store_visit(const char *path, struct error *err)
{
	struct store *s = store_new(SHARED_BUSY_MS);

	if (connect_to(s, path, err) && (s->version > 0 || error_set(err, "it is empty")))
		return s;
	store_close(s);
	return NULL;
}

struct store *store_open_shared(const char *path, struct error *err)
{
	struct store *s = check_not_lost(path, err) ? store_visit(path, err) : NULL;

	if (!s)
		error_prefix(err, "cannot open the database %s: ", path);
	return s;
}

void store_close(struct store *s)
{
	if (!s)
		return;
	check_end(s);
	g_hash_table_destroy(s->statements);
	sqlite3_close(s->db);
	if (s->mark && !s->lost)
		note_how_it_is_left(s);
	g_free(s->mark);
	/* Last, since closing any descriptor of the file drops SQLite's locks. */
	if (s->lock >= 0)
		close(s->lock);
	g_free(s);
}
