/*
 * storage/scores.h: each ladder's scores. No query here reads a whole board, so its cost does not
 * grow with the number of players. The caller frees the arrays, which hold struct score.
 */
#pragma once

#include <glib.h>

#include "storage/ladders.h"

/* Games among people and games with computer players have separate boards. */
struct scoreboard {
	struct ladder ladder;
	int season;
	const char *rules; /* empty for the board that counts every rule set */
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
/* The scores that `typed` might mean, with computers or without, for the caller to judge. */
GArray *store_scores_named(struct store *s, const struct scoreboard *board, const char *typed);
/*
 * Deletes the user's scores of every season. `ladder` is a channel or a ladder's name, or NULL for
 * all of them. Returns how many there were, not counting those for single rule sets.
 */
int store_reset_scores(struct store *s, const char *user, const char *ladder);
