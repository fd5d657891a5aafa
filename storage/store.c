#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/migrate.h"
#include "storage/sql.h"

/* How long another program's lock may hold up the loop before the write counts as failed. */
enum { BUSY_MS = 250 };

static void finalize(void *statement)
{
	sqlite3_finalize(statement);
}

/* flock() does not touch SQLite's own locks, so readers such as a backup still get in. */
static bool claim(struct store *s, const char *path, struct error *err)
{
	s->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
	if (s->lock < 0)
		return error_set(err, "%s", g_strerror(errno));
	if (flock(s->lock, LOCK_EX | LOCK_NB) == 0)
		return true;
	if (errno == EWOULDBLOCK)
		return error_set(err, "another settlerd is using it");
	return error_set(err, "cannot lock it: %s", g_strerror(errno));
}

static bool connect_to(struct store *s, const char *path, struct error *err)
{
	static const char settings[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
				       "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;";
	int version;

	if (sqlite3_open_v2(path, &s->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
		return error_set(err, "%s", sqlite3_errmsg(s->db));
	sqlite3_busy_timeout(s->db, BUSY_MS);
	/* Closing would otherwise fold the log into a file that we go on to refuse. */
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	if (!schema_version(s->db, schema_steps, &version, err))
		return false;
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
	if (sqlite3_exec(s->db, settings, NULL, NULL, NULL) != SQLITE_OK)
		return error_set(err, "%s", sqlite3_errmsg(s->db));
	return schema_migrate(s->db, schema_steps, version, err);
}

struct store *store_open(const char *path, struct error *err)
{
	struct store *s = g_new0(struct store, 1);

	s->lock = -1;
	s->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
	if (path && !claim(s, path, err))
		goto fail;
	if (!connect_to(s, path ? path : ":memory:", err))
		goto fail;
	return s;
fail:
	error_prefix(err, "cannot open the database %s: ", path ? path : "in memory");
	store_close(s);
	return NULL;
}

void store_close(struct store *s)
{
	if (!s)
		return;
	g_hash_table_destroy(s->statements);
	sqlite3_close(s->db);
	if (s->lock >= 0)
		close(s->lock); /* last, since closing any descriptor of the file drops SQLite's
		                   locks */
	g_free(s);
}

static void run(struct store *s, const char *sql)
{
	if (!s->failed)
		sql_integer(s, sql_query_values(s, sql, (struct sql_value[]){ { SQL_END } }));
}

/* This pragma acts while it is being prepared, so it cannot be kept with the other statements. */
static void set_durability(struct store *s, enum durability durability)
{
	const char *sql =
		durability == HASTY ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL";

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
	if (s->durability != durability)
		set_durability(s, durability);
	run(s, "BEGIN IMMEDIATE");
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
