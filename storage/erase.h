/*
 * storage/erase.h: the steps of forgetting one user, on every platform that knows them by that id.
 * They work on a database of any schema, beside a running daemon: each commits in small batches,
 * and pauses between them. The caller frees all that is returned.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

/* The ids, as int64_t, of the unfinished games at which the user has or has had a seat. */
GArray *store_unfinished_games_with(struct store *s, const char *user);
char *store_platform_of(struct store *s, int64_t game);
/* The names on their scores. */
char **store_score_names_of(struct store *s, const char *user);

/* Returns the text that is to be stored instead, or NULL to leave it. An empty one deletes the row.
 */
typedef char *rewrite_fn(void *arg, const char *text);

/* These add the number of rows that they have changed to `*count`. */
/* Offers the state of every game that holds `text`. */
bool store_rewrite_games(struct store *s, const char *text, rewrite_fn *rewrite, void *arg,
                         int *count, struct error *err);
/* Offers every post that waits, and every one that is kept to be edited. */
bool store_rewrite_posts(struct store *s, rewrite_fn *rewrite, void *arg, int *count,
                         struct error *err);
/* Deletes the games at which the user has had a seat, except for the unfinished ones. */
bool store_erase_games(struct store *s, const char *user, int *count, struct error *err);
/* Deletes their private posts, and their rows in every table that has a column "user". */
bool store_erase_rows(struct store *s, const char *user, int *count, struct error *err);

/*
 * Gives the free space back, and searches the file and its log for the user's id.
 * If it remains, `err` says where and what to do.
 */
bool store_wipe(struct store *s, const char *user, struct error *err);
/* Whether the file or its log holds `text`. For a file that this process has not opened. */
bool file_holds(const char *path, const char *text);
