/*
 * daemon/table/results.h: who took which place in a finished game, and what that does to their
 * ratings. docs/organising.md gives the rules and the reasons.
 */
#pragma once

#include "daemon/table/table.h"

/* The result of one seat, which counts for whoever began the game in it. */
struct result {
	const char *user, *name; /* borrowed from the table; `user` is empty for a computer */
	int place; /* from 1; equal places are shared */
	bool counts; /* not for someone who was seated unasked and never moved */
	bool stayed; /* they played the seat at the end */
	bool quit; /* they resigned, or were away at the end */
	bool tried; /* something was built or bought for the seat after the draft */
	int rating; /* before the game; the caller fills it in */
	unsigned
		met_often; /* a bit for each seat whose person they have played too often of late */
};

struct results {
	int count;
	struct result seats[MAX_SEATS];
	bool with_computers; /* some seat began as a computer's */
	bool very_short;
};

/* Of a game that is over: who reached the goal, or alone did not resign. Or NO_SEAT. */
int table_winner(const struct table *t);
/* `winner` may be NO_SEAT. */
struct results table_results(const struct table *t, int winner);
int rating_change(const struct results *results, int seat);
