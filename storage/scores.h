/*
 * storage/scores.h: each channel's scores. No query here reads a whole board, so its cost does not
 * grow with the number of players. The caller frees the arrays, which hold struct score.
 */
#pragma once

#include <glib.h>

#include "storage/store.h"

/* A channel has two: one for games among people, and one for games with computer players. */
struct scoreboard {
	const char *platform, *channel;
	bool with_computers;
};

struct score {
	char *user, *name;
	int games, wins, rating;
};

void score_clear(struct score *score);

void store_set_score(struct store *s, const struct scoreboard *board, const struct score *score);
/* Returns whether the user has one. The caller clears `out` in any case. */
bool store_score(struct store *s, const struct scoreboard *board, const char *user,
                 struct score *out);
/* By rating, then by wins, then by id. */
GArray *store_best_scores(struct store *s, const struct scoreboard *board, int most);
/* Its place in that order, from 1. Past the first hundred of a tie, the rest share a place. */
int store_place(struct store *s, const struct scoreboard *board, const struct score *score);
/* The scores on both of a channel's boards that `typed` might mean, for the caller to judge. */
GArray *store_scores_named(struct store *s, const char *platform, const char *channel,
                           const char *typed);
/* A NULL `channel` means all of them. Returns how many scores there were. */
int store_reset_scores(struct store *s, const char *user, const char *channel);
