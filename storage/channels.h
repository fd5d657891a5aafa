/* storage/channels.h: what is kept for a channel beyond its games: settings and scores. */
#pragma once

#include <glib.h>

#include "storage/store.h"

/* A NULL `value` unsets the option. */
void store_set_option(struct store *s, const char *platform, const char *channel,
                      const char *option, const char *value);
/* Calls `found` with each option that is set. */
void store_each_option(struct store *s, const char *platform, const char *channel,
                       void (*found)(void *arg, const char *option, const char *value), void *arg);

struct score {
	char *user, *name;
	int games, wins, rating;
};

void store_set_score(struct store *s, const char *platform, const char *channel,
                     bool with_computers, const struct score *score);
/* Of struct score, the best rated first. The caller's. */
GArray *store_scores(struct store *s, const char *platform, const char *channel,
                     bool with_computers);

/* Gives all that belongs to the channel `from` to `to`, which must have no open game. */
void store_move_channel(struct store *s, const char *platform, const char *from, const char *to);
