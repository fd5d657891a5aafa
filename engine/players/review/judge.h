/*
 * engine/players/review/judge.h: judges one decision by the view of the seat that made it. One way
 * counts as better than another only if two separate estimates say so, each by more than its noise.
 */
#pragma once

#include "engine/players/review/trial.h"

enum judgement { UNREMARKABLE, MISTAKE, WELL_PLAYED };

/* A way to go on, and what it leads to on average. */
struct way {
	struct course course;
	struct outlook outlook;
};

struct finding {
	struct view view; /* before the decision */
	/* A mistake is `worse`, and a move that was well played is `better`. */
	struct way better, worse;
};

/*
 * The decision is the first of `played`. The rest is what the seat went on to do before it learned
 * anything new, which can only speak for the decision. `out` is filled unless it is UNREMARKABLE,
 * as is a good move that adds less than `least_gain` to the chance of winning.
 */
enum judgement judge_decision(const struct view *view, const struct course *played,
                              float least_gain, struct finding *out);
/* By how much the better way raises the chance of winning. */
float finding_gap(const struct finding *finding);
/* The first move of the better way that the worse one lacks, a mere trade with the bank aside. */
const struct advice *finding_key_move(const struct finding *finding);
