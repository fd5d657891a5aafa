/*
 * engine/players/review/review.h: follows a game for one seat, and keeps its costliest decisions
 * and its best one. It looks at the game only through that seat's view, and drops each move's
 * chance. Its effort is a count, so the same record always gives the same review.
 */
#pragma once

#include "engine/players/review/judge.h"

enum {
	MISTAKES_TO_TELL = 3,
	MOST_DECISIONS = 400, /* later ones are not judged */
};

/* A plain struct, but too large for a stack. */
struct review {
	int seat;
	int judged; /* decisions */
	int unjudged; /* those beyond MOST_DECISIONS */
	/* The costliest first, and no two of one turn or one fault. Some are kept in reserve. */
	int mistake_count;
	struct finding mistakes[2 * MISTAKES_TO_TELL];
	bool has_best;
	struct finding best;

	/* The seat's moves since it last learned something, which wait to be judged together. */
	struct course waiting;
	struct view views[LONGEST_COURSE];
};

void review_start(struct review *review, int seat);
/* Takes every move of the game in order, with the game before it. May take a while. */
void review_add(struct review *review, const struct game *g, const struct move *move);
/* Judges what still waits, and cuts the mistakes down to those to tell. */
void review_finish(struct review *review);
