/* The computer player: what it does in plain positions, and how whole games go. */
#include "engine/players/selfplay.h"
#include "tests/unit/games/armed/given.h"

enum { MOST_MOVES_IN_A_TURN = 60 };

static int match_length;

static struct move choice(const struct game *g, int seat, enum level level)
{
	struct quick_chance ai_random = quick_chance(1);
	struct advice advice;
	struct view view;

	game_view(g, seat, &view);
	assert_true(player_choose(&view, level, &ai_random.chance, &advice));
	assert_non_null(advice.motive);
	return advice.move;
}

/* Lets `hard` play ann's turn up to its end, or up to a battle. */
static void play_turn(struct game *g)
{
	for (int moves = 0; game_duty(g, ANN) == &duty_act; moves++) {
		struct move m = choice(g, ANN, LEVEL_HARD);

		assert_true(moves < MOST_MOVES_IN_A_TURN);
		if (m.rule == &move_end)
			return;
		assert_played(g, m);
	}
}

static void it_expands_by_ship_and_recruits(void **state)
{
	struct game *g = given_war();

	given_cards(g, ANN, "3 wood 3 sheep brick wheat");
	given_gold(g, ANN, 2);
	play_turn(g);
	assert_true(g->players[ANN].placed[piece_type(&ruleset_armed, &piece_ship)] > 0);
	assert_int_equal(g->players[ANN].placed[PIECE_SETTLEMENT], 4);
	assert_int_equal(army_size(g, ANN), 1);
}

static void it_brings_three_units_around_a_city_and_captures_it(void **state)
{
	struct game *g = given_war();

	given_city(g, BO, 85 - 1);
	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(70, 75));
	given_unit(g, ANN, UNIT_I1, "AI", 2);
	given_unit(g, ANN, UNIT_I2, "AI", 2);
	given_unit(g, ANN, UNIT_B1, "AL", 2);
	play_turn(g);
	assert_int_not_equal(g->corners[85 - 1].owner, BO);
}

static void it_guards_a_city_that_the_enemy_could_surround(void **state)
{
	struct game *g = given_war();

	given_city(g, ANN, 24 - 1);
	given_unit(g, ANN, UNIT_I1, "F", 3);
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(39, 34));
	given_unit(g, BO, UNIT_I1, "U", 1);
	given_unit(g, BO, UNIT_I2, "U", 1);
	given_unit(g, BO, UNIT_B1, "N", 1);
	play_turn(g);
	assert_true(occupied_hexes(g, ANN) & hexes("K L"));
}

static void it_attacks_only_when_the_odds_are_good(void **state)
{
	for (int strength = 1; strength <= MAX_STRENGTH; strength += 3) {
		struct game *g = given_war();

		given_unit(g, ANN, UNIT_I1, "U", strength);
		given_unit(g, BO, UNIT_T1, "AB", 1 + MAX_STRENGTH - strength);
		play_turn(g);
		assert_int_equal(battle_of(g)->hex != NO_HEX, strength == MAX_STRENGTH);
	}
}

static void it_retreats_from_a_hopeless_battle(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_I1, "AB", 4);
	given_unit(g, ANN, UNIT_I2, "AB", 4);
	given_unit(g, BO, UNIT_I1, "AB", 1);
	assert_played(g, attack(ANN, "AB"));
	assert_ptr_equal(choice(g, BO, LEVEL_NORMAL).rule, &move_retreat);
}

struct tally {
	int finished, won, won_by_north, with_battle;
};

/* `one` has the north in every other game. */
static struct tally play_match(enum level one, enum level other)
{
	static struct selfplay play;
	struct options options = given_options("rules=armed");
	struct tally tally = { 0 };

	for (int game = 0; game < match_length; game++) {
		enum level levels[SIDES] = { other, other };
		bool fought = false;

		levels[game % SIDES] = one;
		selfplay_start(&play, &options, SIDES, levels, 1000000 + game);
		while (selfplay_step(&play))
			fought |= battle_of(&play.game)->hex != NO_HEX;
		assert_null(play.refusal);
		tally.finished += play.game.winner != NO_SEAT;
		tally.won += play.game.winner == game % SIDES;
		tally.won_by_north += play.game.winner == NORTH;
		tally.with_battle += fought;
	}
	print_message(
		"%s against %s: %d games, %d finished, %d won, %d by the north, %d with a battle\n",
		level_names[one], level_names[other], match_length, tally.finished, tally.won,
		tally.won_by_north, tally.with_battle);
	return tally;
}

static void games_between_computers_end_and_see_battles(void **state)
{
	struct tally tally = play_match(LEVEL_NORMAL, LEVEL_NORMAL);

	assert_true(100 * tally.finished >= 99 * match_length);
	assert_true(2 * tally.with_battle > match_length);
}

static void each_level_beats_the_one_below(void **state)
{
	assert_true(100 * play_match(LEVEL_EASY, LEVEL_RANDOM).won >= 95 * match_length);
	assert_true(2 * play_match(LEVEL_NORMAL, LEVEL_EASY).won > match_length);
	assert_true(2 * play_match(LEVEL_HARD, LEVEL_NORMAL).won > match_length);
}

int test_player(int games)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_expands_by_ship_and_recruits),
		cmocka_unit_test(it_brings_three_units_around_a_city_and_captures_it),
		cmocka_unit_test(it_guards_a_city_that_the_enemy_could_surround),
		cmocka_unit_test(it_attacks_only_when_the_odds_are_good),
		cmocka_unit_test(it_retreats_from_a_hopeless_battle),
		cmocka_unit_test(games_between_computers_end_and_see_battles),
		cmocka_unit_test(each_level_beats_the_one_below),
	};

	match_length = games;
	return cmocka_run_group_tests_name("player", tests, NULL, NULL);
}
