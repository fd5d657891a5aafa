/*
 * The targets are those of TD(lambda): the judge's chances after the next roll, plus the changes
 * from each later roll to the next, which count for less and less. The part of each change that was
 * luck is left out. It is zero on average, so this takes away most of the noise and adds no bias.
 */
#include "tests/training/experience.h"

#include <string.h>

#include "engine/players/description.h"
#include "engine/players/win_chances.h"

enum {
	OTHER_ROLLS = 240, /* with which a roll is compared */
	OTHER_OUTCOMES = 40, /* the same for a draw or a theft */
	TURNS_PER_BLUNDER = 12, /* so that the network also sees where bad moves lead */
};

static const struct skill quick_skill = { .effort = 30, .guesses = 1, .draft_trials = 8 };

/* The moment just after a roll, or the end of the game. */
struct judgement {
	float chances[MAX_SEATS];
	float luck[MAX_SEATS]; /* of the whole game so far */
	bool blunder_follows; /* so the next change says nothing about this moment */
};

struct turn_start {
	int next_roll;
	float luck[MAX_SEATS];
};

struct lesson {
	const struct training_game *game;
	struct samples *for_network, *for_judge;
	struct selfplay play;
	struct quick_chance random;
	struct view view; /* at the start of the turn, as the player's own search has it */
	struct planner judge;
	float luck[MAX_SEATS];
	struct turn_start starts[MAX_SAMPLES_A_GAME]; /* one for each of the network's samples */
	struct judgement rolls[MAX_SAMPLES_A_GAME + 1]; /* and of the judge's; then the end */
};

static unsigned below(struct lesson *s, unsigned limit)
{
	return s->random.chance.below(&s->random.chance, limit);
}

static void start_planner(struct lesson *s, const struct view *view, const struct network *network,
                          struct planner *out)
{
	planner_init(out, view, LEVEL_EXPERT, &s->random.chance);
	out->network = network;
	out->stronger_seat = s->game->expert;
}

static void add_sample(const struct planner *planner, const struct position *position,
                       struct samples *samples)
{
	assert(samples->count < MAX_SAMPLES_A_GAME);
	struct sample *sample = &samples->items[samples->count++];

	sample->seats = position->game.player_count;
	describe_seats(planner, position, sample->inputs);
}

/* Any discard will do, since any estimate keeps the luck zero on average. */
static void discard_for_all(struct game *g)
{
	struct moves moves;

	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_duty(g, seat) != &duty_discard)
			continue;
		game_legal(g, seat, &moves);
		game_play(g, &moves.items[0], NULL);
	}
}

static bool is_same_outcome(const struct move *a, const struct move *b)
{
	return a->dice[0] + a->dice[1] == b->dice[0] + b->dice[1] && a->face == b->face &&
	       a->stolen == b->stolen && a->drawn == b->drawn &&
	       memcmp(&a->own, &b->own, sizeof a->own) == 0;
}

/* What came of the last move, first, and what might have. The shares add up to 0. */
struct outcomes {
	int count;
	struct move moves[OTHER_ROLLS + 1];
	float shares[OTHER_ROLLS + 1];
};

/* Returns false if the move had no chance in it. */
static bool draw_outcomes(struct lesson *s, const struct game *before, struct outcomes *out)
{
	int draws = s->play.last.rule == &move_roll ? OTHER_ROLLS : OTHER_OUTCOMES;

	out->count = 1;
	out->moves[0] = s->play.last;
	out->shares[0] = 1;
	for (int i = 0; i < draws; i++) {
		struct move *drawn = &out->moves[out->count];
		int same = 0;

		*drawn = s->play.last_decision;
		if (!game_draw(before, drawn, &s->random.chance))
			return false;
		while (!is_same_outcome(&out->moves[same], drawn))
			same++;
		if (same == out->count)
			out->shares[out->count++] = 0;
		out->shares[same] -= 1.0F / draws;
	}
	return true;
}

/* Adds how much better the last move's outcome was than the average one, and samples a roll. */
static void judge_last_move(struct lesson *s, struct position *before)
{
	struct judgement judgement = { 0 };
	struct outcomes outcomes;
	struct position after;

	if (!draw_outcomes(s, &before->game, &outcomes))
		return;
	assert(outcomes.count > 0);
	value_board(&s->judge, &before->game, &before->board_value);
	for (int i = outcomes.count - 1; i >= 0; i--) { /* so that the real one comes last */
		position_after_outcome(&s->judge, before, &outcomes.moves[i], &after);
		discard_for_all(&after.game);
		position_chances(&s->judge, &after, judgement.chances);
		for (int seat = 0; seat < s->game->players; seat++)
			s->luck[seat] += outcomes.shares[i] * judgement.chances[seat];
	}
	if (s->play.last.rule != &move_roll || s->play.game.winner != NO_SEAT)
		return;
	memcpy(judgement.luck, s->luck, sizeof s->luck);
	s->rolls[s->for_judge->count] = judgement;
	add_sample(&s->judge, &after, s->for_judge);
}

/* Takes the expert's view. Where there is none, it takes that of any seat, or of the public. */
static void sample_turn_start(struct lesson *s)
{
	struct turn_start *start = &s->starts[s->for_network->count];
	int expert = s->game->expert;
	struct position position;
	struct planner planner;
	struct view view;

	start->next_roll = s->for_judge->count;
	memcpy(start->luck, s->luck, sizeof s->luck);
	game_view(&s->play.game,
	          expert == NO_SEAT ? (int)below(s, s->game->players + 1) - 1 : expert, &view);
	start_planner(s, &view, s->game->network, &planner);
	if (expert != NO_SEAT) { /* it judges this moment while it plans the turn before */
		planner.count = &s->play.counts[expert];
		planner.horizon = s->judge.horizon;
	}
	position_imagine(&planner, &position);
	add_sample(&planner, &position, s->for_network);
}

static void start_judge(struct lesson *s)
{
	game_view(&s->play.game, s->play.game.turn, &s->view);
	start_planner(s, &s->view, s->game->judge, &s->judge);
	s->judge.judges_after_roll = true;
}

static bool play_turn(struct lesson *s)
{
	struct selfplay *play = &s->play;
	int number = play->game.turn_number, seat = play->game.turn, rolls = s->for_judge->count;
	enum level level = play->levels[seat];
	bool may_blunder = level == LEVEL_EXPERT || s->game->expert == NO_SEAT;
	bool owes_blunder = may_blunder && below(s, TURNS_PER_BLUNDER) == 0, goes_on = true;
	struct position before = { 0 };

	while (goes_on && play->game.turn_number == number) {
		before.game = play->game;
		if (owes_blunder && s->for_judge->count > rolls && game_duty(&play->game, seat)) {
			play->levels[seat] = LEVEL_RANDOM;
			s->rolls[rolls].blunder_follows = true;
			owes_blunder = false;
		}
		goes_on = selfplay_step(play);
		play->levels[seat] = level;
		if (!play->refusal)
			judge_last_move(s, &before);
	}
	return goes_on;
}

static void set_targets(struct lesson *s, int seat)
{
	struct judgement *first = s->rolls, *end = first + s->for_judge->count;
	float later[MAX_SAMPLES_A_GAME + 1] = { 0 }; /* the changes after each roll */

	end->chances[seat] = seat == s->play.game.winner;
	end->luck[seat] = s->luck[seat];
	for (int i = s->for_judge->count - 1; i >= 0; i--) {
		const struct judgement *now = &first[i], *next = now + 1;
		float change = next->chances[seat] - now->chances[seat] -
		               (next->luck[seat] - now->luck[seat]);

		later[i] = s->game->lambda * later[i + 1] + (now->blunder_follows ? 0 : change);
		s->for_judge->items[i].targets[seat] = now->chances[seat] + later[i];
	}
	for (int i = 0; i < s->for_network->count; i++) {
		const struct turn_start *start = &s->starts[i];
		const struct judgement *next = &first[start->next_roll];

		s->for_network->items[i].targets[seat] = next->chances[seat] -
		                                         (next->luck[seat] - start->luck[seat]) +
		                                         s->game->lambda * later[start->next_roll];
	}
}

static void start_game(struct lesson *s)
{
	const struct training_game *game = s->game;
	enum level levels[MAX_SEATS];

	for (int seat = 0; seat < game->players; seat++)
		levels[seat] = seat == game->expert ? LEVEL_EXPERT : LEVEL_HARD;
	selfplay_start(&s->play, &game->options, game->players, levels, game->seed);
	s->play.network = game->network;
	s->play.skills[LEVEL_HARD] = s->play.skills[LEVEL_EXPERT] = &quick_skill;
}

void gather_experience(const struct training_game *game, struct samples *for_network,
                       struct samples *for_judge)
{
	struct lesson s = { game, for_network, for_judge,
		            .random = quick_chance(game->seed * 3 + 1) };
	bool goes_on = true;

	for_network->count = for_judge->count = 0;
	start_game(&s);
	while (goes_on && s.play.game.turn_number == 0)
		goes_on = selfplay_step(&s.play);
	start_judge(&s);
	while (goes_on && for_network->count < MAX_SAMPLES_A_GAME) {
		sample_turn_start(&s);
		start_judge(&s);
		goes_on = play_turn(&s);
	}
	if (s.play.game.winner == NO_SEAT)
		for_network->count = for_judge->count = 0;
	for (int seat = 0; seat < game->players; seat++)
		set_targets(&s, seat);
}
