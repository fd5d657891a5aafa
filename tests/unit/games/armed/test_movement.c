/* Movement: A14 to A18. */
#include <stdlib.h>

#include "tests/unit/games/armed/given.h"

static void a14_a_unit_moves_once_a_turn_after_the_roll(void **state)
{
	struct game *g = given_war();

	given_gold(g, ANN, 2);
	assert_played(g, recruit(ANN, INFANTRY, "F"));
	assert_refused(g, march(ANN, UNIT_I1, "F"), why_there_already);
	assert_played(g, march(ANN, UNIT_I1, "G"));
	assert_refused(g, march(ANN, UNIT_I1, "H"), why_moved_already);
	given_built(g, city(ANN, 14 - 1));

	given_turn_of(g, ANN);
	g->rolled = false;
	assert_refused(g, march(ANN, UNIT_I1, "H"), why_roll_first);
	assert_played(g, roll(ANN, 1, 1));
	assert_played(g, march(ANN, UNIT_I1, "H"));
}

static void a14_a_unit_stops_at_an_enemy_but_air_flies_over(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_I1, "F", 1);
	given_unit(g, ANN, UNIT_A1, "F", 1);
	given_unit(g, BO, UNIT_A1, "G", 1);
	assert_hexes(unit_reach(g, ANN, UNIT_I1), "G K L");
	struct facts f = assert_refused(g, march(ANN, UNIT_I1, "H"), why_way_blocked);

	assert_int_equal(armed_facts(&f)->from, at("G"));
	assert_played(g, march(ANN, UNIT_A1, "I"));
}

static void a15_infantry_moves_two_over_land_and_by_its_own_ships(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_I1, "K", 1);
	given_links(g, ANN, PIECE_ROAD, PATH(24, 28));
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(24, 29));
	assert_hexes(unit_reach(g, ANN, UNIT_I1), "F G H L");
	assert_refused(g, march(ANN, UNIT_I1, "P"), why_no_ship);
	assert_refused(g, march(ANN, UNIT_I1, "U"), why_no_way);

	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(28, 33));
	assert_hexes(unit_reach(g, ANN, UNIT_I1), "F G H L O P U V");
	assert_int_equal(assert_refused(g, march(ANN, UNIT_I1, "AB"), why_too_far).count, 3);
}

static void a16_armor_moves_three_along_one_line(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_T1, "G", 1);
	assert_hexes(unit_reach(g, ANN, UNIT_T1), "K L");
	assert_refused(g, march(ANN, UNIT_T1, "F"), why_no_way);

	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(24, 28));
	given_links(g, ANN, PIECE_ROAD, PATH(33, 39, 45, 51));
	assert_hexes(unit_reach(g, ANN, UNIT_T1), "K L P");

	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(28, 33));
	assert_hexes(unit_reach(g, ANN, UNIT_T1), "K L O P U V");
	assert_refused(g, march(ANN, UNIT_T1, "AB"), why_too_far);
}

static void a16_a_shore_road_carries_no_armor_out_to_sea(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_T1, "K", 1);
	given_links(g, ANN, PIECE_ROAD, PATH(24, 28));
	assert_refused(g, march(ANN, UNIT_T1, "P"), why_no_ship);
}

static void a17_a_battleship_moves_three_sea_hexes(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_B1, "P", 1);
	assert_hexes(unit_reach(g, ANN, UNIT_B1), "E I J M N O Q R S T W X");
	assert_refused(g, march(ANN, UNIT_B1, "U"), why_wrong_ground);
	assert_int_equal(assert_refused(g, march(ANN, UNIT_B1, "AG"), why_too_far).count, 4);
}

static void a17_a_canal_costs_a_step_of_its_own(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_B1, "O", 1);
	given_unit(g, ANN, UNIT_B2, "AJ", 1);
	assert_hexes(unit_reach(g, ANN, UNIT_B1) & hexes("AF AG AL AM"), "AG");
	assert_hexes(unit_reach(g, ANN, UNIT_B2) & hexes("M P Q R W"), "Q R W");
}

static void a17_only_enemy_land_units_on_both_banks_close_a_canal(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_B1, "T", 1);
	given_unit(g, BO, UNIT_I1, "Z", 1);
	given_unit(g, BO, UNIT_A1, "AA", 1);
	assert_true(has_hex(unit_reach(g, ANN, UNIT_B1), at("AG")));
	given_unit(g, BO, UNIT_T1, "AA", 1);
	assert_refused(g, march(ANN, UNIT_B1, "AG"), why_canal_closed);

	given_unit(g, BO, UNIT_B1, "AG", 1);
	assert_true(has_hex(unit_reach(g, BO, UNIT_B1), at("T")));
}

static void a18_air_moves_three_anywhere_and_needs_no_base(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_A1, "AB", 1);
	for (int hex = 0; hex < MAP_HEXES; hex++) {
		struct coord c = g->board.hexes[hex].at;
		int distance = (abs(c.q) + abs(c.r) + abs(c.q + c.r)) / 2;

		assert_int_equal(has_hex(unit_reach(g, ANN, UNIT_A1), hex),
		                 distance >= 1 && distance <= 3);
	}
	assert_played(g, march(ANN, UNIT_A1, "AE"));
	given_turn_of(g, ANN);
	assert_int_equal(unit_of(g, ANN, UNIT_A1)->hex, at("AE"));
}

int test_movement(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a14_a_unit_moves_once_a_turn_after_the_roll),
		cmocka_unit_test(a14_a_unit_stops_at_an_enemy_but_air_flies_over),
		cmocka_unit_test(a15_infantry_moves_two_over_land_and_by_its_own_ships),
		cmocka_unit_test(a16_armor_moves_three_along_one_line),
		cmocka_unit_test(a16_a_shore_road_carries_no_armor_out_to_sea),
		cmocka_unit_test(a17_a_battleship_moves_three_sea_hexes),
		cmocka_unit_test(a17_a_canal_costs_a_step_of_its_own),
		cmocka_unit_test(a17_only_enemy_land_units_on_both_banks_close_a_canal),
		cmocka_unit_test(a18_air_moves_three_anywhere_and_needs_no_base),
	};

	return cmocka_run_group_tests_name("movement", tests, NULL, NULL);
}
