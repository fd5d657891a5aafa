/* storage/copy.h: writes a database file that appears only once it is whole. */
#pragma once

#include <sqlite3.h>

#include "base/error.h"

/*
 * A file on its way to `path`. It is called PATH.partial meanwhile, and a signal that ends the
 * process deletes it. What a kill or a power cut leaves is replaced by the next attempt. A process
 * has one at a time.
 */
struct partial_file {
	char *path, *name;
	int descriptor;
};

bool partial_open(struct partial_file *file, const char *path, struct error *err);
/* Puts it in its place. */
bool partial_finish(struct partial_file *file, struct error *err);
/* Call this in any case. It deletes the file if it was not finished. */
void partial_close(struct partial_file *file);

/* Fills the empty file at `path` with all of `db`, so that it needs no other file beside it. */
bool copy_pages(sqlite3 *db, const char *path, struct error *err);
/* The same by way of a partial file, so that `path` is replaced whole or not at all. */
bool database_copy(sqlite3 *db, const char *path, struct error *err);
