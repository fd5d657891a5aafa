/* storage/backup.h: makes and restores copies of the whole database. */
#pragma once

#include <stdint.h>

#include "storage/store.h"

/* Writes one self-contained file, whole or not at all. It replaces nothing but an earlier backup.
 */
bool store_backup(const char *database, const char *path, struct error *err);
/*
 * Puts a copy of `backup`, which may be gzipped and is only read, at `path`, which no daemon may be
 * using. What was there is kept, under the name left in `*set_aside`, which the caller frees; that
 * stays NULL if there was nothing.
 */
bool store_restore(const char *backup, const char *path, char **set_aside, struct error *err);
/* The paths of the copies that restores and migrations have left beside the database. */
char **store_old_copies(const struct store *s);

/* Whether the database comes from a backup, and has not yet been made ready to go on from there. */
bool store_is_freshly_restored(struct store *s);
/* Ends that state, and gives every platform the note `key`, with `now` as its value. */
void store_note_restored(struct store *s, const char *key, int64_t now);

/* Notes a channel whose table a restore has taken away, so that it can be told. Any schema will do.
 */
void store_add_lost_table(struct store *s, const char *platform, const char *channel);
/* Those channels, which are forgotten in the open transaction. The caller frees them. */
char **store_take_lost_tables(struct store *s, const char *platform);
