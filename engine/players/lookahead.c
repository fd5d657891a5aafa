#include "engine/players/lookahead.h"

#include <math.h>

#include "engine/players/win_chances.h"

enum { SAMPLES_AT_ONCE = 8, MOST_MOVES_IN_A_SAMPLE = 200 };
/* How far the network typically errs between two plans, in the logarithm of the odds. */
static const float NETWORK_ERROR = 0.06F;

static const struct skill in_this_turn = { .effort = 100, .guesses = 1 };
static const struct skill in_later_turns = { .effort = 12, .guesses = 1 };

/* By how much a plan beat the first one in the samples, in the chance of winning. */
struct challenger {
	const struct plan *plan;
	int samples;
	float sum, squares;
	float gain, doubt; /* the estimate, in the logarithm of the odds, and its standard error */
};

/* Each roll, card and theft has its own luck, which is the same whatever was done before it. */
static void make(struct game *g, struct move move, uint64_t luck)
{
	int step = move.rule == &move_buy ? 2 + game_deck_size(g) : move.rule == &move_roll;
	struct quick_chance chance = quick_chance(luck << 32 | g->turn_number << 8 | step);

	game_draw(g, &move, &chance.chance);
	game_play(g, &move, NULL);
}

/* What a quick expert would do next. The move has no rule if nobody can move. */
static struct move next_move(const struct planner *planner, const struct game *g,
                             struct chance *chance)
{
	bool is_this_turn = g->turn_number == planner->view->known.turn_number;
	struct aids aids = { .skill = is_this_turn ? &in_this_turn : &in_later_turns };
	int seat = first_awaited_seat(g);
	struct advice advice = { 0 };
	struct view view;

	if (seat != NO_SEAT && game_duty(g, seat) == &duty_roll &&
	    g->players[seat].dev[DEV_KNIGHT] == 0)
		return move_of(&move_roll, seat);
	game_view(g, seat, &view);
	player_choose_with(&view, LEVEL_EXPERT, &aids, chance, &advice);
	return advice.move;
}

static float chance_after_a_round(const struct planner *planner, const struct position *start,
                                  struct move move, uint64_t luck)
{
	int last_turn = start->game.turn_number + game_turns_in_a_round(&start->game);
	struct quick_chance guesses = quick_chance(luck);
	struct position position = *start;
	struct game *g = &position.game;
	float chances[MAX_SEATS];

	for (int moves = 0; move.rule && moves < MOST_MOVES_IN_A_SAMPLE; moves++) {
		make(g, move, luck);
		if (g->turn_number > last_turn)
			break;
		move = next_move(planner, g, &guesses.chance);
	}
	value_board(planner, g, &position.board_value);
	position_chances(planner, &position, chances);
	return chances[planner->view->seat];
}

static bool may_be_better(const struct challenger *c)
{
	return c->gain + 1.5F * c->doubt > 0;
}

/* Joins the network's verdict and that of the samples, each by how far it can be trusted. */
static void estimate(struct challenger *c, const struct plan *first, float chance)
{
	float slope = fmaxf(chance * (1 - chance), 0.001F); /* of a chance by its log odds */
	float mean = c->sum / c->samples;
	float noise = fmaxf(0, c->squares / c->samples - mean * mean) / (c->samples - 1) /
	              (slope * slope);
	float trust = NETWORK_ERROR * NETWORK_ERROR / (NETWORK_ERROR * NETWORK_ERROR + noise);

	c->gain = trust * mean / slope + (1 - trust) * (c->plan->worth - first->worth);
	c->doubt = sqrtf(trust * noise);
}

/* Returns the chance of winning after the first plan. */
static float add_sample(const struct planner *planner, const struct plan *first,
                        struct challenger challengers[], int count)
{
	uint64_t luck = planner->chance->below(planner->chance, UINT16_MAX);
	struct position start;

	position_imagine(planner, &start);
	float chance = chance_after_a_round(planner, &start, first->first, luck);

	for (struct challenger *c = challengers; c < challengers + count; c++) {
		float gain = chance_after_a_round(planner, &start, c->plan->first, luck) - chance;

		c->samples++;
		c->sum += gain;
		c->squares += gain * gain;
	}
	return chance;
}

/* Returns how many are left. */
static int drop_hopeless(struct challenger challengers[], int count)
{
	int kept = 0;

	for (int i = 0; i < count; i++) {
		if (may_be_better(&challengers[i]))
			challengers[kept++] = challengers[i];
	}
	return kept;
}

const struct plan *best_after_a_round(const struct planner *planner, const struct plan plans[],
                                      int count)
{
	int turns = game_turns_in_a_round(&planner->view->known) + 1, left = count - 1, samples = 0;
	struct challenger challengers[MAX_PLANS], best = { plans };
	float chances = 0;

	for (int i = 0; i < left; i++)
		challengers[i] = (struct challenger){ &plans[i + 1],
			                              .gain = plans[i + 1].worth - plans->worth,
			                              .doubt = NETWORK_ERROR };
	while ((left = drop_hopeless(challengers, left)) > 0 &&
	       (samples + SAMPLES_AT_ONCE) * turns <= planner->skill->turns_ahead) {
		for (int i = 0; i < SAMPLES_AT_ONCE; i++, samples++)
			chances += add_sample(planner, plans, challengers, left);
		for (int i = 0; i < left; i++)
			estimate(&challengers[i], plans, chances / samples);
	}
	for (int i = 0; i < left; i++) {
		if (challengers[i].gain > best.gain)
			best = challengers[i];
	}
	return best.plan;
}
