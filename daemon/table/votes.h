/*
 * daemon/table/votes.h: the open votes on what one player may not do alone. Each is counted by
 * itself, so that opening one never harms another. daemon/play/voting.h counts them.
 */
#pragma once

#include "daemon/table/roster.h"

enum vote_type {
	VOTE_ABANDON,
	VOTE_KICK, /* seat */
	VOTE_SUB, /* seat, user, name */
	VOTE_TIMER, /* seconds */
	VOTE_RESTART, /* user and name, if a newcomer asks to be let in */
	VOTE_SHELVE, /* user, name: an onlooker wants the channel from someone who plays alone */
	VOTE_TYPES
};

/* As they are stored. Each is also the name of the command that opens such a vote. */
extern const char *const vote_type_names[VOTE_TYPES];

/* The players' own votes always fit, beside at least three requests from newcomers. */
enum { MAX_VOTES = 3 + MAX_SEATS + 3 };

/* The comment beside each type names the members that it fills. */
struct vote {
	enum vote_type type;
	int seat; /* to be kicked or taken over, or NO_SEAT */
	char user[ID_BYTES], name[NAME_BYTES]; /* of the newcomer */
	int seconds; /* 0 for no timer */
	int in_favour; /* a bit for each seat */
	int turn_number; /* when it was opened */
	int64_t opened_at;
};

struct votes {
	int count;
	struct vote open[MAX_VOTES]; /* the oldest first */
};

/*
 * The open vote of the same type, seat and newcomer as `wanted`, which is added if there is none. A
 * newcomer has one request at a time. Where there is no room, the least supported request gives
 * way.
 */
struct vote *votes_open(struct votes *all, const struct vote *wanted);
/* Pointers to other votes no longer hold after this. */
void votes_remove(struct votes *all, struct vote *vote);
/* Drops those that were opened before that turn. */
void votes_lapse(struct votes *all, int turn_number);
/* Drops those about `seat` and the request of `user`, and takes the seat's yes off the others. */
void votes_forget(struct votes *all, int seat, const char *user);
