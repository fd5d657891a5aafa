#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/migrate.h"
#include "storage/sql.h"

/* How long another program's lock may hold up the loop before the write counts as failed. */
enum { BUSY_MS = 250, SHARED_BUSY_MS = 10000 };

static void finalize(void *statement)
{
	sqlite3_finalize(statement);
}

/* flock() does not touch SQLite's own locks, so visitors such as a backup still get in. */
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

static bool check_pages(struct store *s, struct error *err)
{
	g_autofree char *verdict = sql_string(s, sql_plain(s, "PRAGMA quick_check(1)"));

	if (s->failed && !s->damaged)
		return error_set(err, "%s", s->failure.text);
	return g_strcmp0(verdict, "ok") == 0 || error_set(err, DAMAGED);
}

/* Writes nothing unless the file is ours and sound. */
static bool connect_to(struct store *s, const char *path, int busy_ms, struct error *err)
{
	static const char settings[] = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
				       "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;";

	if (sqlite3_open_v2(path, &s->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
		return error_set(err, "%s", g_strerror(sqlite3_system_errno(s->db)));
	sqlite3_busy_timeout(s->db, busy_ms);
	/* Closing would otherwise fold the log into a file that we go on to refuse. */
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	if (!schema_version(s->db, schema_steps, &s->version, err) || !check_pages(s, err))
		return false;
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
	return sqlite3_exec(s->db, settings, NULL, NULL, NULL) == SQLITE_OK ||
	       error_set(err, "%s", sqlite3_errmsg(s->db));
}

static bool take_over(struct store *s, struct error *err)
{
	if (sqlite3_exec(s->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) != SQLITE_OK)
		return error_set(err, "%s", sqlite3_errmsg(s->db));
	if (!schema_migrate(s->db, schema_steps, s->version, err))
		return false;
	s->version = g_strv_length((char **)schema_steps);
	return true;
}

static struct store *store_new(void)
{
	struct store *s = g_new0(struct store, 1);

	s->lock = -1;
	s->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
	return s;
}

static struct store *give_up(struct store *s, const char *path, struct error *err)
{
	error_prefix(err, "cannot open the database %s: ", path ? path : "in memory");
	store_close(s);
	return NULL;
}

struct store *store_open(const char *path, struct error *err)
{
	struct store *s = store_new();

	if (path && (s->lock = store_claim(path, err)) < 0)
		return give_up(s, path, err);
	if (!connect_to(s, path ? path : ":memory:", BUSY_MS, err) || !take_over(s, err))
		return give_up(s, path, err);
	return s;
}

struct store *store_open_shared(const char *path, struct error *err)
{
	struct store *s = store_new();

	if (!connect_to(s, path, SHARED_BUSY_MS, err))
		return give_up(s, path, err);
	if (s->version == 0) {
		error_set(err, "it is empty");
		return give_up(s, path, err);
	}
	return s;
}

void store_close(struct store *s)
{
	if (!s)
		return;
	g_hash_table_destroy(s->statements);
	sqlite3_close(s->db);
	/* Last, since closing any descriptor of the file drops SQLite's locks. */
	if (s->lock >= 0)
		close(s->lock);
	g_free(s);
}

static void run(struct store *s, const char *sql)
{
	if (!s->failed)
		sql_integer(s, sql_plain(s, sql));
}

/* This pragma acts while it is being prepared, so it cannot be kept with the other statements. */
static void set_durability(struct store *s, enum durability durability)
{
	const char *sql = durability == NOT_SYNCED ? "PRAGMA synchronous = NORMAL"
	                                           : "PRAGMA synchronous = FULL";

	if (sqlite3_exec(s->db, sql, NULL, NULL, NULL) == SQLITE_OK)
		s->durability = durability;
	else
		sql_fail(s);
}

void store_begin(struct store *s, enum durability durability)
{
	if (s->in_transaction)
		return;
	s->in_transaction = true;
	if (s->damaged) {
		s->failed = true;
		error_set(&s->failure, "the database is not written to, since " DAMAGED);
		return;
	}
	if (s->durability != durability)
		set_durability(s, durability);
	run(s, "BEGIN IMMEDIATE");
}

void store_begin_savepoint(struct store *s)
{
	s->savepoint = SAVEPOINT_WANTED;
}

void store_end_savepoint(struct store *s, bool keep_writes)
{
	if (s->savepoint == SAVEPOINT_OPEN && !keep_writes)
		run(s, "ROLLBACK TO command");
	if (s->savepoint == SAVEPOINT_OPEN)
		run(s, "RELEASE command");
	s->savepoint = SAVEPOINT_NONE;
}

bool store_in_transaction(const struct store *s)
{
	return s->in_transaction;
}

bool store_has_failed(const struct store *s)
{
	return s->failed;
}

bool store_commit(struct store *s, struct error *err)
{
	if (s->in_transaction)
		run(s, "COMMIT");
	s->in_transaction = false;
	if (!s->failed)
		return true;
	*err = s->failure;
	s->failed = false;
	if (!sqlite3_get_autocommit(s->db))
		sqlite3_exec(s->db, "ROLLBACK", NULL, NULL, NULL);
	return false;
}
