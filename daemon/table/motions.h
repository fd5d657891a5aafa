/*
 * daemon/table/motions.h: the open votes on what one player may not do alone. Each is counted by
 * itself, so that raising one never harms another.
 */
#pragma once

#include "daemon/table/roster.h"

/* Abandoning and every kick always fit, beside at least three requests for a seat. */
enum { MAX_MOTIONS = 1 + MAX_SEATS + 3 };

struct motion {
	enum motion_type { MOTION_ABANDON, MOTION_KICK, MOTION_SUB } type;
	int seat; /* to be kicked or taken over, or NO_SEAT */
	char user[ID_BYTES], name[NAME_BYTES]; /* who would take it over */
	int ayes; /* a bit for each seat */
	int turn_number; /* when it was made */
};

struct motions {
	int count;
	struct motion open[MAX_MOTIONS]; /* the oldest first */
};

/*
 * The open motion that asks the same as `wanted`, which is added if there is none. A newcomer has
 * one request at a time, and where there is no room, the request with the fewest ayes gives way.
 */
struct motion *motions_raise(struct motions *all, const struct motion *wanted);
/* Drops those that were made before that turn. */
void motions_lapse(struct motions *all, int turn_number);
/* Drops those about `seat` and the request of `user`, and takes the seat's aye off the others. */
void motions_forget(struct motions *all, int seat, const char *user);
