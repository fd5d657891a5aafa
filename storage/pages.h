/*
 * storage/pages.h: finds and blanks text in the pages of the database's file.
 *
 * When SQLite moves rows between pages, it can leave a stale copy in the gap between a page's list
 * of rows and the rows themselves (sqlite.org/fileformat2.html, "B-tree Pages"). No statement
 * clears that but VACUUM, which would keep a running daemon out for as long as it takes.
 */
#pragma once

#include <glib.h>

#include "storage/store.h"

/* Where in the file, as int64_t, the pages begin that hold `text`. The caller frees the array. */
GArray *pages_holding(struct store *s, const char *text);
/*
 * Blanks the gap of each of those pages whose gap holds `text`, and commits. It does so only under
 * the write lock with an empty log, when nobody else can write to the file, and returns whether it
 * has found that state.
 */
bool blank_gaps(struct store *s, const GArray *pages, const char *text);
