/* K22 to K27: the barbarians. */
#include "tests/unit/games/knights/given.h"

static void attack(struct game *g)
{
	given_barbarians_due(g);
	assert_played(g, roll3(ANN, 3, 3, FACE_SHIP));
}

static void k22_the_seventh_ship_brings_the_attack(void **state)
{
	struct game *g = knights_roll_due(2, "");

	for (int ships = 0; ships < 7; ships++) {
		assert_false(knights_state(g)->attacked);
		assert_played(g, roll3(g->turn, 1, 1, TRADE));
		assert_played(g, end(g->turn));
		assert_played(g, roll3(g->turn, 1, 1, FACE_SHIP));
		assert_played(g, end(g->turn));
	}
	assert_true(knights_state(g)->attacked);
}

static void k23_cities_are_their_strength_and_active_knights_the_defence(void **state)
{
	struct game *g = knights_roll_due(3, "");

	given_city(g, ANN, 12);
	given_city(g, ANN, 45);
	state_of(g)->metropolises[TRADE] = 12;
	given_knight(g, BO, 20, 2, true);
	given_knight(g, BO, 25, 3, false);
	assert_int_equal(barbarian_strength(g), 2);
	assert_int_equal(total_defence(g), 2);
	attack(g);
	assert_non_null(last_event(&event_barbarians_beaten));
	assert_points(g, BO, 1);
}

static void k24_those_who_share_the_best_defence_draw_in_order(void **state)
{
	struct game *g = knights_roll_due(3, "");

	given_knight(g, BO, 20, 1, true);
	given_knight(g, CY, 25, 1, true);
	attack(g);
	assert_refused(g, of_card(&move_draw, CY, CARD_SPY), why_nothing_owed);
	assert_played(g, of_card(&move_draw, BO, CARD_SPY));
	assert_played(g, of_card(&move_draw, CY, CARD_MINING));
	assert_points(g, BO, 0);
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void k24_no_defence_earns_nothing(void **state)
{
	struct game *g = knights_roll_due(3, "");

	attack(g);
	assert_non_null(last_event(&event_barbarians_beaten));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
	assert_points(g, ANN, 0);
}

static void k25_the_weakest_with_a_plain_city_lose_one_before_production(void **state)
{
	struct game *g = knights_roll_due(4, "");

	given_city(g, ANN, 20);
	state_of(g)->metropolises[TRADE] = 20;
	given_city(g, BO, 12);
	state_of(g)->of[BO].walls[0] = 12;
	given_city(g, CY, 45);
	given_city(g, DI, 34);
	given_knight(g, BO, 0, 1, true);
	given_knight(g, CY, 1, 1, true);
	given_city(g, DI, 36);
	given_knight(g, DI, 2, 2, true);
	attack(g);
	assert_null(game_duty(g, ANN));
	assert_null(game_duty(g, DI));
	assert_played(g, at(&move_lose_city, BO, 12));
	assert_played(g, at(&move_lose_city, CY, 45));
	assert_hand(g, BO, "brick");
	assert_int_equal(wall_count(g, BO), 0);
	assert_int_equal(g->players[BO].stock[PIECE_CITY], 4);
}

static void k26_a_ruin_counts_as_a_settlement_and_is_restored_first(void **state)
{
	struct game *g = knights_roll_due(2, "");

	for (int corner = 33; corner < 38; corner++)
		given_settlement(g, ANN, corner);
	given_city(g, ANN, 12);
	attack(g);
	assert_played(g, at(&move_lose_city, ANN, 12));
	assert_points(g, ANN, 6);
	assert_hand(g, ANN, "brick");
	given_cards(g, ANN, "4 wheat 6 ore");
	assert_refused(g, city(ANN, 33), why_ruin_first);
	assert_played(g, city(ANN, 12));
	assert_int_equal(g->players[ANN].stock[PIECE_SETTLEMENT], 0);
	assert_int_equal(g->players[ANN].stock[PIECE_CITY], 3);
	assert_played(g, city(ANN, 33));
}

static void k27_an_attack_leaves_all_knights_inactive(void **state)
{
	struct game *g = knights_roll_due(2, "");

	given_knight(g, BO, 20, 2, true);
	attack(g);
	assert_false(knight_is_active(g, 20));
	assert_int_equal(knights_state(g)->barbarian_steps, 0);
}

int test_barbarians(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(k22_the_seventh_ship_brings_the_attack),
		cmocka_unit_test(k23_cities_are_their_strength_and_active_knights_the_defence),
		cmocka_unit_test(k24_those_who_share_the_best_defence_draw_in_order),
		cmocka_unit_test(k24_no_defence_earns_nothing),
		cmocka_unit_test(k25_the_weakest_with_a_plain_city_lose_one_before_production),
		cmocka_unit_test(k26_a_ruin_counts_as_a_settlement_and_is_restored_first),
		cmocka_unit_test(k27_an_attack_leaves_all_knights_inactive),
	};

	return cmocka_run_group_tests_name("barbarians", tests, NULL, NULL);
}
