/*
 * storage/loss.h: notices that a database was emptied or deleted, since SQLite takes an empty or
 * missing file for a new database. PATH.used shows that a file has been in use, and how the daemon
 * left it. PATH.rescued is a copy of one that was deleted under the daemon.
 */
#pragma once

#include "storage/store.h"

/* Fails if the file at `path` is empty or missing where it should not be. It changes nothing. */
bool check_not_lost(const char *path, struct error *err);
/* These two run before and after a daemon opens `path`. */
void note_fresh_start(const char *path);
char *note_in_use(const char *path); /* returns the path of PATH.used, which the caller frees */

/* Runs once the daemon has closed its connection, and while it still has its claim. */
void note_how_it_is_left(const struct store *s);
/* Whether the claimed file was sound when that ran, and nothing has been written to it since. */
bool is_as_it_was_left(const struct store *s);

/*
 * Whether the file that the store has claimed is still at its path, and not emptied. The first time
 * that it is gone, this saves what it held, and logs that. No transaction may be under way.
 */
bool store_file_is_there(struct store *s, struct error *err);
