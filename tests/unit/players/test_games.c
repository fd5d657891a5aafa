/* Whole games: they end, under every option, and nobody peeks. */
#include "tests/unit/players/given.h"

#include <glib.h>

#include "daemon/text/catalogue.h"
#include "engine/players/guess.h"
#include "engine/players/review/trial.h"

enum { LONGEST_TURN = 60 }; /* in moves; more would be a loop */

static void assert_finishes(const char *settings, int players, enum level level, int seed)
{
	struct selfplay play;
	int turn = 0, turn_began = 0;

	given_table(&play, settings, players, level, seed);
	while (selfplay_step(&play)) {
		if (play.game.turn_number != turn) {
			turn = play.game.turn_number;
			turn_began = play.moves;
		}
		assert_in_range(play.moves - turn_began, 0, LONGEST_TURN);
	}
	if (play.game.winner == NO_SEAT)
		fail_msg("%d %s players did not finish with '%s': %s", players, level_names[level],
		         settings, play.refusal ? play.refusal->rule : "it stalled");
}

static void every_level_finishes_with_two_to_six_players(void **state)
{
	for (int players = 2; players <= ruleset_classic.max_players; players++) {
		for (enum level level = 0; level < LEVEL_EXPERT; level++)
			assert_finishes("", players, level, players);
		/* Weighing every offer to every partner is most of an expert's work. */
		assert_finishes(players <= 3 ? "" : "deals=off", players, LEVEL_EXPERT, players);
	}
}

static void games_finish_under_every_option(void **state)
{
	static const char *const settings[] = {
		"points=3",
		"points=12",
		"trading=before-build before-roll=knight board=spiral",
		"trading=around-build gifts=on",
		"hand-limit=4 reds=anywhere harbors=fixed",
		"hand-limit=off dice=deck",
		"board=beginner draft=auto robber=friendly",
		"hands=open",
	};

	for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
		assert_finishes(settings[i], 2 + i % 3, LEVEL_NORMAL, i);
		assert_finishes(settings[i], 5 + i % 2, LEVEL_EASY, i);
	}
}

static void every_level_finishes_inca(void **state)
{
	for (enum level level = LEVEL_EASY; level < LEVELS; level++) {
		assert_finishes("rules=inca draft=auto trading=before-build", 3, level, level);
		assert_finishes("rules=inca priests=on", 4, level, level);
	}
}

static void players_build_in_special_steps(void **state)
{
	struct selfplay play;
	const struct game *g = &play.game;
	int builds = 0;

	given_table(&play, "", 5, LEVEL_EASY, 1);
	while (builds == 0 && selfplay_step(&play)) {
		for (int seat = 0; seat < g->player_count; seat++)
			builds += game_duty(g, seat) == &duty_special &&
			          advice_for(g, seat, LEVEL_EASY).move.rule != &move_end;
	}
	assert_int_equal(builds, 1);
}

/* The game with all that ann cannot see dealt anew. */
static struct game redealt(const struct game *g, struct chance *chance)
{
	struct view view = view_of(g, ANN);
	struct board_value no_hints = { 0 };
	struct game other;

	guess_game(&(struct planner){ .view = &view }, &no_hints, chance, &other);
	for (int seat = 0; seat < g->player_count; seat++) {
		assert_int_equal(cards_total(&other.players[seat].hand), game_hand_size(g, seat));
		assert_int_equal(game_dev_count(&other, seat), game_dev_count(g, seat));
	}
	assert_int_equal(game_deck_size(&other), game_deck_size(g));
	return other;
}

static void assert_no_peeking(const char *settings)
{
	struct quick_chance dice = quick_chance(1);
	struct selfplay play;
	int differences = 0;

	given_table(&play, settings, 4, LEVEL_NORMAL, 3);
	while (selfplay_step(&play)) {
		if (!game_duty(&play.game, ANN))
			continue;
		struct game other = redealt(&play.game, &dice.chance);

		differences += !cards_cover(&other.players[BO].hand, &play.game.players[BO].hand);
		for (enum level level = 0; level < LEVELS; level++) {
			struct move here = advice_for(&play.game, ANN, level).move;
			struct move there = advice_for(&other, ANN, level).move;

			assert_true(is_same_decision(&here, &there));
		}
	}
	assert_true(differences > 20);
}

static void other_hidden_cards_make_no_other_choice(void **state)
{
	assert_no_peeking("");
	assert_no_peeking("rules=inca priests=on");
}

static void assert_motives_are_worded(const char *settings, int seed)
{
	struct selfplay play;

	given_table(&play, settings, 3, LEVEL_EASY, seed);
	do {
		for (int seat = 0; seat < play.game.player_count; seat++) {
			if (!game_duty(&play.game, seat))
				continue;
			const char *motive = advice_for(&play.game, seat, LEVEL_NORMAL).motive;
			g_autofree char *key = g_strconcat("motive.", motive, NULL);

			if (!catalogue_find(key))
				fail_msg("the catalogue lacks %s", key);
		}
	} while (selfplay_step(&play));
}

static void every_choice_has_a_motive_in_the_catalogue(void **state)
{
	for (int seed = 0; seed < 3; seed++) {
		assert_motives_are_worded("", seed);
		assert_motives_are_worded("rules=inca priests=on", seed);
	}
}

int run_game_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_level_finishes_with_two_to_six_players),
		cmocka_unit_test(games_finish_under_every_option),
		cmocka_unit_test(every_level_finishes_inca),
		cmocka_unit_test(players_build_in_special_steps),
		cmocka_unit_test(other_hidden_cards_make_no_other_choice),
		cmocka_unit_test(every_choice_has_a_motive_in_the_catalogue),
	};

	return cmocka_run_group_tests_name("games", tests, NULL, NULL);
}
