/*
 * The targets are those of TD(lambda): a turn's chances, plus the changes in the turns after it,
 * which count for less and less. The part of each change that was luck is left out. It is zero on
 * average, so this takes away most of the noise and adds no bias.
 */
#include "tests/training/experience.h"

#include <string.h>

#include "engine/players/description.h"
#include "engine/players/win_chances.h"

static const float LAMBDA = 0.9F;
static const float GAIN_OF_ROBBING = 1.25F;
enum {
	OTHER_ROLLS = 120, /* with which a roll is compared */
	OTHER_OUTCOMES = 40, /* the same for a draw or a theft */
	TURNS_PER_BLUNDER = 12, /* so that the network also sees where bad moves lead */
};

static const struct skill quick_skill = { .effort = 30, .guesses = 1, .draft_trials = 4 };

struct turn {
	float chances[MAX_SEATS]; /* at its start, with all cards known */
	float luck[MAX_SEATS];
	bool has_blunder; /* so its change says nothing about its start */
};

struct lesson {
	struct selfplay play;
	const struct network *network;
	struct quick_chance random;
	struct view view; /* at the start of the turn, as the player's own search has it */
	struct planner planner;
	struct position position;
	struct turn turns[MAX_SAMPLES_A_GAME + 1];
};

static unsigned below(struct lesson *s, unsigned limit)
{
	return s->random.chance.below(&s->random.chance, limit);
}

static void start_planner(struct lesson *s)
{
	game_view(&s->play.game, s->play.game.turn, &s->view);
	planner_init(&s->planner, &s->view, LEVEL_EXPERT, &s->random.chance);
	s->planner.network = s->network;
}

static void look_at(struct lesson *s, const struct game *g)
{
	s->position.game = *g;
	value_board(&s->planner, g, &s->position.board_value);
}

/* The chances after a move with its outcome. Any estimate keeps the luck zero on average. */
static void chances_after(struct lesson *s, const struct game *before, const struct move *move,
                          float out[MAX_SEATS])
{
	struct game *g = &s->position.game;
	struct moves moves;
	float total = 0;

	*g = *before;
	game_play(g, move, NULL);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_duty(g, seat) != &duty_discard)
			continue;
		game_legal(g, seat, &moves);
		game_play(g, &moves.items[0], NULL);
	}
	bool robs = game_duty(g, move->seat) == &duty_robber;

	g->rolled = false; /* so that the seat on turn counts as the next to act */
	position_chances(&s->planner, &s->position, out);
	out[move->seat] *= robs ? GAIN_OF_ROBBING : 1;
	for (int seat = 0; seat < g->player_count; seat++)
		total += out[seat];
	for (int seat = 0; seat < g->player_count; seat++)
		out[seat] /= total;
}

static bool is_same_outcome(const struct move *a, const struct move *b)
{
	return a->dice[0] + a->dice[1] == b->dice[0] + b->dice[1] && a->face == b->face &&
	       a->stolen == b->stolen && a->drawn == b->drawn &&
	       memcmp(&a->own, &b->own, sizeof a->own) == 0;
}

/* Adds how much better the last move's outcome was than the average one, if it had any. */
static void add_luck(struct lesson *s, const struct game *before, float luck[MAX_SEATS])
{
	const struct move *last = &s->play.last;
	int draws = last->rule == &move_roll ? OTHER_ROLLS : OTHER_OUTCOMES, count = 1;
	struct move outcomes[OTHER_ROLLS + 1] = { *last };
	float shares[OTHER_ROLLS + 1] = { 1 }, chances[MAX_SEATS];

	for (int i = 0; i < draws; i++) {
		int same = 0;

		outcomes[count] = s->play.last_decision;
		if (!game_draw(before, &outcomes[count], &s->random.chance))
			return;
		while (!is_same_outcome(&outcomes[same], &outcomes[count]))
			same++;
		count += same == count;
		shares[same] -= 1.0F / draws;
	}
	look_at(s, before);
	for (int i = 0; i < count; i++) {
		chances_after(s, before, &outcomes[i], chances);
		for (int seat = 0; seat < before->player_count; seat++)
			luck[seat] += shares[i] * chances[seat];
	}
}

/* Takes the view of any seat, or of the public. */
static void take_sample(struct lesson *s, struct sample *out)
{
	const struct game *g = &s->play.game;
	int seat = (int)below(s, g->player_count + 1) - 1;
	float horizon = s->planner.horizon;
	struct planner planner;
	struct view view;

	game_view(g, seat, &view);
	planner_init(&planner, &view, LEVEL_EXPERT, &s->random.chance);
	planner.network = s->network;
	planner.count = seat == NO_SEAT ? NULL : &s->play.counts[seat];
	planner.horizon = horizon;
	position_imagine(&planner, &s->position);
	describe_seats(&planner, &s->position, out->inputs);
	out->seats = g->player_count;
}

static bool play_turn(struct lesson *s, struct turn *turn)
{
	struct selfplay *play = &s->play;
	int number = play->game.turn_number, seat = play->game.turn;
	bool goes_on = true, owes_blunder = turn->has_blunder;

	while (goes_on && play->game.turn_number == number) {
		struct game before = play->game;
		bool blunders = owes_blunder && before.rolled && game_duty(&before, seat);

		play->levels[seat] = blunders ? LEVEL_RANDOM : LEVEL_EXPERT;
		owes_blunder &= !blunders;
		goes_on = selfplay_step(play);
		if (!play->refusal)
			add_luck(s, &before, turn->luck);
	}
	play->levels[seat] = LEVEL_EXPERT;
	return goes_on;
}

static void set_targets(const struct turn turns[], int count, struct sample samples[])
{
	float later[MAX_SEATS] = { 0 };

	for (int i = count - 1; i >= 0; i--) {
		for (int seat = 0; seat < samples[i].seats; seat++) {
			float change = turns[i + 1].chances[seat] - turns[i].chances[seat] -
			               turns[i].luck[seat];

			later[seat] = LAMBDA * later[seat] + (turns[i].has_blunder ? 0 : change);
			samples[i].targets[seat] = turns[i].chances[seat] + later[seat];
		}
	}
}

int gather_experience(const struct network *network, const struct options *options, int players,
                      uint64_t seed, struct sample out[MAX_SAMPLES_A_GAME])
{
	static struct lesson lesson;
	struct lesson *s = &lesson;
	enum level levels[MAX_SEATS];
	bool goes_on = true;

	for (int seat = 0; seat < players; seat++)
		levels[seat] = LEVEL_EXPERT;
	s->network = network;
	s->random = quick_chance(seed * 3 + 1);
	selfplay_start(&s->play, options, players, levels, seed);
	s->play.training = (struct aids){ .network = network, .skill = &quick_skill };
	while (goes_on && s->play.game.turn_number == 0)
		goes_on = selfplay_step(&s->play);
	start_planner(s);
	for (int count = 0; count <= MAX_SAMPLES_A_GAME; count++) {
		struct turn *turn = &s->turns[count];

		*turn = (struct turn){ .has_blunder = below(s, TURNS_PER_BLUNDER) == 0 };
		look_at(s, &s->play.game);
		position_chances(&s->planner, &s->position, turn->chances);
		if (s->play.game.winner != NO_SEAT) {
			set_targets(s->turns, count, out);
			return count;
		}
		if (!goes_on || count == MAX_SAMPLES_A_GAME)
			break;
		take_sample(s, &out[count]);
		start_planner(s);
		goes_on = play_turn(s, turn);
	}
	return 0;
}
