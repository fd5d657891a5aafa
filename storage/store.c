/* Transactions. */
#include "storage/check.h"
#include "storage/loss.h"
#include "storage/migrate.h"
#include "storage/sql.h"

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

void store_begin_reading(struct store *s)
{
	if (s->in_transaction || s->failed)
		return;
	s->reading = true;
	run(s, "BEGIN");
}

void store_end_reading(struct store *s)
{
	if (s->reading && !sqlite3_get_autocommit(s->db))
		sql_integer(s, sql_plain(s, "ROLLBACK"));
	s->reading = false;
}

void store_begin(struct store *s, enum durability durability)
{
	if (s->in_transaction || s->writes_forbidden)
		return;
	store_end_reading(s);
	s->in_transaction = true;
	if (!store_file_is_there(s, &s->failure)) {
		s->failed = true;
		return;
	}
	check_take_verdict(s);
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

void store_forbid_writes(struct store *s, bool forbidden)
{
	s->writes_forbidden = forbidden;
}

unsigned store_count_writes(const struct store *s)
{
	return s->writes;
}
