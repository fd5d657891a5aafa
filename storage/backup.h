/* storage/backup.h: copies of the whole database, and a look at its state. */
#pragma once

#include "storage/store.h"

struct store_counts {
	int open, finished, damaged; /* games */
	int waiting_posts;
};

struct store_counts store_count_all(struct store *s);
/* Writes a copy, whole or not at all. It may replace an earlier copy, but no other file. */
bool store_backup(struct store *s, const char *path, struct error *err);
/*
 * Puts a copy of `backup` at `path`, which no daemon may be using. What was there is kept, under
 * the name left in `*set_aside`, which the caller frees; that stays NULL if there was nothing.
 */
bool store_restore(const char *backup, const char *path, char **set_aside, struct error *err);
