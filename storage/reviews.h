/*
 * storage/reviews.h: the queue of reviews that were asked for and not yet given. A user has one
 * place in it at most.
 */
#pragma once

#include <stdint.h>

#include "storage/store.h"

struct queued_review {
	int64_t place; /* lower for those that came earlier, on whichever platform */
	int64_t game;
	char *user; /* the caller frees it */
};

void store_add_review(struct store *s, const char *platform, const char *user, int64_t game);
void store_remove_review(struct store *s, const char *platform, const char *user);
/* The game whose review `user` waits for, or 0. */
int64_t store_review_of(struct store *s, const char *platform, const char *user);
int store_count_reviews(struct store *s, const char *platform);
/* False if none waits. */
bool store_next_review(struct store *s, const char *platform, struct queued_review *out);

/*
 * The game that ended last of those at which `user` has had a seat, or 0. Unless they are NULL and
 * 0, only games of `channel` and of its threads and rooms count, and only the game `id`.
 */
int64_t store_game_to_review(struct store *s, const char *platform, const char *user,
                             const char *channel, int64_t id);
