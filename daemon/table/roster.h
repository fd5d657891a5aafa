/* daemon/table/roster.h: who sits at a table. A seat belongs to an account, not to a name. */
#pragma once

#include "daemon/text/labels.h"
#include "daemon/text/names.h"
#include "engine/players/player.h"

enum { ID_BYTES = 256 };

enum presence {
	PRESENT,
	AWAY, /* a computer plays until the owner comes back */
	KICKED, /* a computer plays, and the owner needs the table's agreement to come back */
};

/* Prompts that come so often that they have a short form. */
enum routine {
	ROUTINE_ACT,
	ROUTINE_DISCARD,
	ROUTINE_ROBBER,
	ROUTINE_SPECIAL,
	ROUTINE_OWN, /* all that a game adds are counted together */
	ROUTINES
};

/* Whether a seat's owner is still in the channel. */
enum membership { IN_CHANNEL, LEFT_CHANNEL, LEFT_WHILE_PLAYING };

enum { MOST_PICKS = 12 };

/* Where someone wants their starting settlements, the best first. A corner of 0 ends the list. */
struct draft_queue {
	struct queued_pick {
		int16_t corner,
			toward; /* as labelled, from 1; `toward` is the road's far end, or 0 */
	} picks[MOST_PICKS];
};

struct seat {
	char user[ID_BYTES]; /* empty if the seat is a computer's own */
	char name[NAME_BYTES];
	enum colour colour;
	enum presence presence;
	enum level level; /* of the computer, whenever it plays here */
	int misses; /* turns in a row in which the time ran out */
	int missed_turn; /* the last of them, as table_turn() has it */
	int64_t used_ms; /* of the timer, up to when the clock last stopped */
	bool prompted; /* for the present decision, by a post that has arrived */
	int last_turn_line; /* where in the record their last turn ended */
	int asked[ROUTINES]; /* how often its owner has had each in full */
	int warned; /* the last private warning that its owner had; the game UI numbers them */
	int point_cards; /* a bit for each of the names that its point cards have; a secret */
	int orders; /* standing orders; the game UI says what they mean */
	enum membership membership;
	struct draft_queue queue;
	int64_t moved_at; /* when its owner last made a move, or 0 */
	int64_t held_ms; /* how long the table has held on for their time off */

	bool opened_table; /* it was the lobby's opener at the start */
	bool unasked; /* a `!rematch` or `!host` seated its owner, who has not joined in since */
	bool yet_to_move; /* its owner has made no move */
	bool yet_to_build; /* nothing has been built or bought for it since the draft */

	/* The result counts for whoever began the game in this seat. */
	bool uses_buttons; /* for the last change that they made */
	bool resigned;
	bool handed_over; /* so the next two name that person, or are empty for a computer */
	char first_user[ID_BYTES], first_name[NAME_BYTES];
};

struct roster {
	int count;
	struct seat seats[MAX_SEATS];
};

static inline unsigned seat_bit(int seat)
{
	return 1U << seat;
}

static inline bool seat_is_person(const struct seat *seat)
{
	return seat->user[0] != '\0' && seat->presence == PRESENT;
}

/* The seat that `user` owns, present or not, or NO_SEAT. */
int roster_find(const struct roster *r, const char *user);
int roster_find_colour(const struct roster *r, enum colour colour);
/* A bit for each seat that a person plays. */
unsigned roster_people(const struct roster *r);

/* There must be room. These return the new seat, which has the first free colour. */
int roster_add(struct roster *r, const char *user, const char *name);
int roster_add_computer(struct roster *r, enum level level);
/* Whoever has that colour gets the seat's old one. */
void roster_give_colour(struct roster *r, int seat, enum colour colour);
void roster_remove(struct roster *r, int seat);
/* Keeps the order round the table, and makes `first` seat 0. */
void roster_rotate(struct roster *r, int first);
/* Whether the seat's name could be taken for another seat's name or colour. */
bool roster_name_is_unclear(const struct roster *r, int seat);
