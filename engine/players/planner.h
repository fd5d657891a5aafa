/*
 * engine/players/planner.h: what a computer player holds fixed while it makes one decision, so that
 * all the positions that it compares are measured by one rule.
 */
#pragma once

#include "engine/players/strategy.h"

/* What sets the levels apart. */
struct skill {
	int effort; /* how many positions it looks at for a decision */
	int guesses; /* how many deals of the hidden cards share that effort */
	int draft_trials; /* for how many places it plays the rest of the draft through */
	int second_sites; /* of how many it then chooses its own next settlement by the outcome */
	bool expects_hard; /* in that draft the others place as `hard` would, and not greedily */
	int odds_error; /* how far it may misjudge a token, in tenths of a roll in 36 */
};

/* One player's view, level and estimates. Every function that judges a position takes it. */
struct planner {
	const struct view *view; /* borrowed, as `chance` is */
	struct chance *chance;
	enum level level;
	const struct skill *skill;
	const struct strategy *strategy;
	const struct weights *weights;
	const struct network *network; /* only an expert has one, and judges positions by it */
	const struct card_count *count; /* or NULL */
	int stronger_seat; /* the network takes it for an expert among `hard`; or NO_SEAT */
	bool judges_after_roll; /* the turn goes on, which only the trainer's judge has learned */

	float horizon; /* how much of the game is left for income to pay: about 1 at the start */
	float rivalry[MAX_SEATS]; /* how much each seat's worth counts against it */
	struct cards prices[GOALS];
	struct cards ship_price; /* a strategy whose reach goes by ship sets it */
	float demand[MAX_KINDS]; /* 1 for a kind as useful as most; 0 for one that buys nothing */
	float draws[DEV_CARDS]; /* the chance of each, by the cards that have not been seen */
	float draw_to_play; /* what the cards that are played add to the worth of a draw */
	float odds[MAX_HEXES]; /* how often it believes each to pay */
	float harvests[MAX_CORNERS][MAX_KINDS]; /* the income of a settlement, by those odds */
	int8_t second_kinds[MAX_KINDS]; /* what a city gets beside the first card of each kind */
	const struct harbor *harbors[MAX_CORNERS];
};

/* With no `chance` it misjudges nothing, and can judge positions but not search. */
void planner_init(struct planner *planner, const struct view *view, enum level level,
                  struct chance *chance);
void planner_take_aids(struct planner *planner, const struct aids *aids);
/* The points that `seat` shows, and a share of one for each development card that it hides. */
float likely_points(const struct game *g, int seat);
/* The same as the others see it, even where `g` shows the cards. */
float apparent_points(const struct game *g, int seat);

/* How much of its worth a card that is kept for later still has, so near the end. */
static inline float keeping_share(const struct planner *planner)
{
	return planner->horizon / (planner->horizon + planner->weights->dev_late);
}

static inline struct cards cards_sum(const struct cards *one, const struct cards *other)
{
	struct cards sum = *one;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		sum.of[kind] += other->of[kind];
	return sum;
}
