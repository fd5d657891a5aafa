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
 * One that is newer than this program, or that another daemon holds, is refused and left untouched.
 */
struct store *store_open(const char *path, struct error *err);
void store_close(struct store *s); /* accepts NULL; what is not committed is lost */

enum durability {
	DURABLE, /* survives a power cut */
	HASTY, /* survives a crash of the daemon, and waits for no disk */
};

/* Does nothing while a transaction is open. */
void store_begin(struct store *s, enum durability durability);
bool store_in_transaction(const struct store *s);
bool store_has_failed(const struct store *s);
bool store_commit(struct store *s, struct error *err);
