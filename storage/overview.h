/* storage/overview.h: the whole database at a glance, for the operator. Any schema will do. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

struct store_counts {
	int open, finished, damaged; /* games */
	int waiting_posts;
};

struct store_counts store_count_all(struct store *s);

/* The strings are borrowed for the length of the call. */
struct listed_game {
	int64_t id;
	const char *platform, *channel;
	const char *status; /* "open", "won", "abandoned", "shelved" or "damaged" */
	const char *state;
	int64_t updated;
};

/* Calls `found` with each unfinished game, or with each game at all, the oldest first. */
void store_each_game(struct store *s, bool only_unfinished,
                     void (*found)(void *arg, const struct listed_game *), void *arg);
/* The ids, as int64_t, of the open and shelved games. The caller frees the array. */
GArray *store_unfinished_games(struct store *s);
/* The same, for the one whose number is `name` and those that are open in that channel. */
GArray *store_unfinished_games_called(struct store *s, const char *name);
/* When the newest line that is remembered was heard, or 0. It reads them all. */
int64_t store_last_heard(struct store *s);
