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

/* Begins a run of writes that may be undone. There is one at a time, and it ends before a commit.
 */
void store_begin_savepoint(struct store *s);
void store_end_savepoint(struct store *s, bool keep_writes);
