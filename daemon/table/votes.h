/*
 * daemon/table/votes.h: the open votes on what one player may not do alone. Each is counted by
 * itself, so that raising one never harms another.
 */
#pragma once

#include "daemon/table/roster.h"

/* Abandoning and every kick always fit, beside at least three requests for a seat. */
enum { MAX_VOTES = 1 + MAX_SEATS + 3 };

struct vote {
	enum vote_type { VOTE_ABANDON, VOTE_KICK, VOTE_SUB } type;
	int seat; /* to be kicked or taken over, or NO_SEAT */
	char user[ID_BYTES], name[NAME_BYTES]; /* who would take it over */
	int in_favour; /* a bit for each seat */
	int turn_number; /* when it was made */
};

struct votes {
	int count;
	struct vote open[MAX_VOTES]; /* the oldest first */
};

/*
 * The open vote that asks the same as `wanted`, which is added if there is none. A newcomer has
 * one request at a time, and where there is no room, the request with the fewest ayes gives way.
 */
struct vote *votes_open(struct votes *all, const struct vote *wanted);
/* Drops those that were made before that turn. */
void votes_lapse(struct votes *all, int turn_number);
/* Drops those about `seat` and the request of `user`, and takes the seat's aye off the others. */
void votes_forget(struct votes *all, int seat, const char *user);
