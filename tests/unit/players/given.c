#include "tests/unit/players/given.h"

#include "engine/games/list.h"
#include <glib.h>

#include "engine/players/planner.h"

/* It does all that an expert does, but less of it. Full strength takes minutes when sanitized. */
static const struct skill quick_expert = {
	.effort = 60, .guesses = 2, .draft_trials = 2, .second_sites = 2, .expects_hard = true
};

void given_table(struct selfplay *play, const char *settings, int players, enum level level,
                 uint64_t seed)
{
	const enum level levels[MAX_SEATS] = { level, level, level, level, level, level };
	g_auto(GStrv) words = g_strsplit_set(settings, " =", -1);
	struct options options = options_default(rulesets);
	struct error err;

	for (char **word = words; *word; word += 2) {
		if (!option_set(&options, option_find(&options, word[0]), word[1], &err))
			fail_msg("%s", err.text);
	}
	selfplay_start(play, &options, players, levels, seed);
	play->skills[LEVEL_EXPERT] = &quick_expert;
}

struct game given_turn(const char *settings, uint64_t seed)
{
	struct selfplay play;

	given_table(&play, settings, 3, LEVEL_NORMAL, seed);
	while (play.game.turn_number == 0)
		assert_true(selfplay_step(&play));
	for (int seat = 0; seat < play.game.player_count; seat++)
		given_hand(&play.game, seat, CARDS(0));
	play.game.rolled = true;
	return play.game;
}

void given_hand(struct game *g, int seat, struct cards cards)
{
	cards_move(&g->players[seat].hand, &g->bank, g->players[seat].hand);
	cards_move(&g->bank, &g->players[seat].hand, cards);
}

void given_dev(struct game *g, int seat, enum dev_card dev)
{
	g->deck.top[dev]--;
	g->players[seat].dev[dev]++;
}

struct view view_of(const struct game *g, int seat)
{
	struct view view;

	game_view(g, seat, &view);
	return view;
}

struct advice advice_for(const struct game *g, int seat, enum level level)
{
	struct quick_chance chance = quick_chance(1);
	struct view view = view_of(g, seat);
	struct aids aids = { .skill = level == LEVEL_EXPERT ? &quick_expert : NULL };
	struct advice advice;

	assert_true(player_choose_with(&view, level, &aids, &chance.chance, &advice));
	return advice;
}

void make(struct game *g, struct move move)
{
	struct quick_chance chance = quick_chance(g->turn_number);

	game_draw(g, &move, &chance.chance);
	const struct reason *why = game_play(g, &move, NULL).why;

	if (why)
		fail_msg("%s was refused: %s", move_name(move.rule), why->rule);
}

void play_out_turn(struct game *g, enum level level)
{
	while (game_duty(g, ANN)) {
		struct move move = advice_for(g, ANN, level).move;

		if (move.rule == &move_end)
			return;
		make(g, move);
	}
}
