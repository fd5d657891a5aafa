#include "engine/players/review/judge.h"

#include <math.h>

#include "base/array.h"

enum { FIRST_SAMPLES = 4 }; /* enough to rule most decisions out */

/* The estimates err by about this much, however many samples there are. */
static const float LEAST_WORTH = 0.3F, LEAST_CHANCE = 0.01F, NOISE_IN_LOG_ODDS = 0.1F;
static const float STANDARD_ERRORS = 3; /* a game has many decisions, so two would be too few */

struct gap {
	float mean, standard_error;
};

static struct gap gap_between(const struct trial *better, const struct trial *worse, enum measure m)
{
	float sum = 0, squares = 0, count = (float)better->samples;

	for (int i = 0; i < better->samples; i++) {
		float gap = better->outlooks[i].of[m] - worse->outlooks[i].of[m];

		sum += gap;
		squares += gap * gap;
	}
	float variance = fmaxf(0, squares - sum * sum / count) / (count - 1);

	return (struct gap){ sum / count, sqrtf(variance / count) };
}

static bool exceeds(struct gap gap, float least)
{
	return gap.mean >= least && gap.mean > STANDARD_ERRORS * gap.standard_error;
}

static bool may_reach(struct gap gap, float least)
{
	return gap.mean + STANDARD_ERRORS * gap.standard_error >= least;
}

/* An estimate errs less where the game is as good as decided. */
static float noise_in_chance(const struct trial *trial)
{
	float chance = trial_mean(trial).of[MEASURE_CHANCE];

	return fmaxf(LEAST_CHANCE, NOISE_IN_LOG_ODDS * chance * (1 - chance));
}

static struct course course_of(struct advice first)
{
	return (struct course){ 1, { first } };
}

static struct way way_of(const struct trial *trial)
{
	return (struct way){ trial->common, trial_mean(trial) };
}

static void run_both(struct trial *one, struct trial *other, int samples)
{
	samples = one->samples > samples ? one->samples : samples;
	samples = other->samples > samples ? other->samples : samples;
	trial_run(one, samples);
	trial_run(other, samples);
}

/* Fills in `out` if `better` is clearly so, and raises the chance of winning by `least` or more. */
static bool compare(struct trial *better, struct trial *worse, float least, struct finding *out)
{
	run_both(better, worse, FIRST_SAMPLES);
	if (!may_reach(gap_between(better, worse, MEASURE_WORTH), LEAST_WORTH) ||
	    !may_reach(gap_between(better, worse, MEASURE_CHANCE), least))
		return false;
	run_both(better, worse, TRIAL_SAMPLES);
	if (!exceeds(gap_between(better, worse, MEASURE_WORTH), LEAST_WORTH) ||
	    !exceeds(gap_between(better, worse, MEASURE_CHANCE),
	             fmaxf(least, noise_in_chance(worse))))
		return false;
	*out = (struct finding){ *better->view, way_of(better), way_of(worse) };
	return true;
}

/* The player's own plan may be better than what a computer makes of its first move. */
static bool holds_against_plan(struct trial *advised, const struct course *played,
                               struct finding *mistake)
{
	struct finding with_plan;
	struct trial plan;

	if (played->count == 1)
		return true;
	trial_start(&plan, advised->view, played);
	if (!compare(advised, &plan, 0, &with_plan))
		return false;
	if (finding_gap(&with_plan) < finding_gap(mistake))
		*mistake = with_plan;
	return true;
}

/* Whether the first other move that tempts a weaker player is clearly worse. */
static bool beats_a_tempting_move(struct trial *made, float least, struct finding *out)
{
	static const enum level weaker[] = { LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_EASY };
	struct trial other;

	for (int i = 0; i < COUNT_OF(weaker); i++) {
		struct course tempting = course_of(trial_advice(made->view, weaker[i], i));
		const struct move *move = &tempting.steps[0].move;

		/* A trade with the bank is a means, and would not show what is given up. */
		if (move->rule && move->rule != &move_bank &&
		    !is_same_decision(move, &made->given.steps[0].move)) {
			trial_start(&other, made->view, &tempting);
			return compare(made, &other, least, out);
		}
	}
	return false;
}

/* A partner has shown that they hold their side of a trade. */
static void show_traded_cards(struct game *known, const struct move *trade)
{
	const int seats[] = { trade->seat, trade->other };
	const struct cards *const sides[] = { &trade->give, &trade->get };

	for (int i = 0; i < 2; i++) {
		struct player *player = &known->players[seats[i]];
		struct cards shown = cards_lacking(&player->hand, sides[i]);

		player->hand = cards_sum(&player->hand, &shown);
		player->unseen_cards -= cards_total(&shown);
	}
}

enum judgement judge_decision(const struct view *view, const struct course *played,
                              float least_gain, struct finding *out)
{
	const struct move *move = &played->steps[0].move;
	struct course first = course_of(played->steps[0]), advice = { 0 };
	struct trial made, advised;
	struct view known = *view;

	/* A trade is compared with refusing it, which is no move at all. */
	if (move->rule == &move_trade)
		show_traded_cards(&known.known, move);
	else
		advice = course_of(trial_advice(view, LEVEL_HARD, 0));
	bool as_advised = is_same_decision(move, &advice.steps[0].move);

	trial_start(&made, &known, as_advised ? &advice : &first); /* only advice has a motive */
	trial_start(&advised, &known, &advice);
	if (!as_advised) {
		if (advice.count > 0 && !advice.steps[0].move.rule)
			return UNREMARKABLE;
		if (compare(&advised, &made, 0, out))
			return holds_against_plan(&advised, played, out) ? MISTAKE : UNREMARKABLE;
		if (compare(&made, &advised, least_gain, out))
			return WELL_PLAYED;
		if (move->rule == &move_trade ||
		    gap_between(&advised, &made, MEASURE_CHANCE).mean >= LEAST_CHANCE)
			return UNREMARKABLE;
	}
	return beats_a_tempting_move(&made, least_gain, out) ? WELL_PLAYED : UNREMARKABLE;
}

float finding_gap(const struct finding *finding)
{
	return finding->better.outlook.of[MEASURE_CHANCE] -
	       finding->worse.outlook.of[MEASURE_CHANCE];
}

static bool course_has(const struct course *course, const struct move *move)
{
	for (int i = 0; i < course->count; i++) {
		if (is_same_decision(&course->steps[i].move, move))
			return true;
	}
	return false;
}

const struct advice *finding_key_move(const struct finding *finding)
{
	const struct course *better = &finding->better.course;

	for (const struct advice *step = better->steps; step < better->steps + better->count;
	     step++) {
		if (step->move.rule != &move_bank &&
		    !course_has(&finding->worse.course, &step->move))
			return step;
	}
	return NULL;
}
