/*
 * engine/players/review/trial.h: tries a way to go on from one seat's view. Each sample guesses the
 * hidden cards, makes the moves with new chance, and has a computer player finish the turn, or the
 * draft. The same sample of two trials has the same guess and the same luck.
 */
#pragma once

#include "engine/players/review/outlook.h"

enum {
	TRIAL_SAMPLES = 32,
	LONGEST_COURSE = 12,
};

/* One seat's moves in a row, without their chance. The motives may be NULL. */
struct course {
	int count;
	struct advice steps[LONGEST_COURSE];
};

struct trial {
	const struct view *view; /* borrowed */
	struct course given; /* the moves that it begins with */
	struct course
		common; /* the seat's first moves, as far as they are the same in all samples */
	int samples;
	struct outlook outlooks[TRIAL_SAMPLES];

	/* The seat's choices in the last sample. Where the view is the same, so is the choice. */
	unsigned remembered; /* a bit for each */
	struct remembered_choice {
		struct view view;
		struct advice advice;
	} choices[LONGEST_COURSE];
};

void trial_start(struct trial *trial, const struct view *view, const struct course *given);
/* Goes on until it has so many samples. */
void trial_run(struct trial *trial, int samples);
struct outlook trial_mean(const struct trial *trial);

/* Whether the estimates know what such a move achieves. They cannot see what a spy learns, say. */
bool trial_can_weigh(const struct view *view, const struct move_rule *rule);
/* The move that `level` would choose among those. It has no rule if there is none. */
struct advice trial_advice(const struct view *view, enum level level, uint64_t seed);
bool is_same_decision(const struct move *one, const struct move *other);
