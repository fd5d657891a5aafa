/*
 * daemon/table/recap.h: the figures of a game over its turns, from its record. They are all public.
 * Point cards count only once the game has been won, and then from the turn that brought them.
 */
#pragma once

#include "daemon/table/tally.h"

enum { MOST_SAMPLES = 128 };

/* The game after a turn. */
struct recap_sample {
	uint8_t half_points[MAX_SEATS];
	uint8_t chances[MAX_SEATS]; /* of winning, in percent */
};

struct recap {
	int turns; /* 0 where there is no recap */
	/* The first is of the set-up, and the last of the game as it stands. */
	struct recap_sample samples[MOST_SAMPLES];
	struct tally tally;
};

/* The greatest rise of a seat's chance from one sample to the next, but for the win itself. */
struct swing {
	int seat; /* NO_SEAT if no chance rose much */
	int sample; /* after it */
};

/* Plays all of `r`. False if it does not lead to the turn at which `last` stands, or that is 0. */
bool recap_of(struct replay *r, const struct game *last, struct recap *out);
/* A long game has a sample only every few turns. */
int recap_sample_count(const struct recap *recap);
int recap_turn_of(const struct recap *recap, int sample);
struct swing recap_swing(const struct recap *recap, const struct game *last);
