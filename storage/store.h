/*
 * storage/store.h: the database, and the transactions that all writes go through.
 *
 * Failure is sticky. Once a statement has failed, later writes are skipped and the next commit
 * rolls back and reports the first cause, so callers check once instead of at every step.
 */
#pragma once

#include "base/error.h"

struct store;

/*
 * Opens or creates the database and brings its schema up to date. A NULL `path` keeps it in memory.
 * One that is damaged, newer than this program or held by another daemon is left untouched.
 */
struct store *store_open(const char *path, struct error *err);
/* Opens a database beside the daemon that may be using it. It creates and migrates nothing. */
struct store *store_open_shared(const char *path, struct error *err);
void store_close(struct store *s); /* accepts NULL; what is not committed is lost */

/* Its path, with links followed; or "" if it is in memory. */
const char *store_path(const struct store *s);
/* Reads all of the file, to see whether it is damaged. */
bool store_check(struct store *s, struct error *err);
/* store_open() may leave that to a thread (check.h). This waits for it, as store_close() does. */
void store_await_check(struct store *s);
/* For a shared store: keeps daemons away until it is closed, or returns false if one is running. */
bool store_claim_if_free(struct store *s);
/* Whether the schema is up to date. Only that of a shared store may not be. */
bool store_is_current(const struct store *s);
/* Brings a shared store's schema up to date, which fails while an older daemon is using it. */
bool store_upgrade(struct store *s, struct error *err);

/* Keeps daemons away from `path`. Returns a descriptor to close after SQLite's own, or -1. */
int store_claim(const char *path, struct error *err);

enum durability {
	DURABLE, /* survives a power cut */
	NOT_SYNCED, /* survives a crash of the daemon, and waits for no disk */
};

/* Does nothing while a transaction is open. */
void store_begin(struct store *s, enum durability durability);
bool store_in_transaction(const struct store *s);
bool store_has_failed(const struct store *s);
bool store_commit(struct store *s, struct error *err);

/* Lets a run of queries share one lock. A write ends the run too. */
void store_begin_reading(struct store *s);
void store_end_reading(struct store *s);

/* Begins a run of writes that may be undone. There is one at a time, and it ends before a commit.
 */
void store_begin_savepoint(struct store *s);
void store_end_savepoint(struct store *s, bool keep_writes);

/* While they are forbidden, writes are counted but not made, so that a command can be tried out. */
void store_forbid_writes(struct store *s, bool forbidden);
/* It grows with every write that is asked for. */
unsigned store_count_writes(const struct store *s);
