/* K15 to K21: placing, promoting, activating and using knights. */
#include "tests/unit/games/knights/given.h"

/* Ann has a settlement at 12 and roads from there by 17, 23 and 29 to 35. */
static struct game *given_a_road(void)
{
	struct game *g = knights_turn(3, "");

	given_settlement(g, ANN, 12);
	given_roads(g, ANN, PATH(12, 17, 23, 29, 35));
	return g;
}

static void k15_a_knight_needs_a_road_and_an_empty_corner_but_no_distance(void **state)
{
	struct game *g = given_a_road();

	given_cards(g, ANN, "2 sheep ore wood brick wheat");
	assert_refused(g, at(&move_new_knight, ANN, 12), why_taken);
	assert_refused(g, at(&move_new_knight, ANN, 8), why_knight_off_road);
	assert_played(g, at(&move_new_knight, ANN, 17));
	assert_false(knight_is_active(g, 17));
	assert_played(g, settle(ANN, 23));
	assert_hand(g, ANN, "");
}

static void k16_a_knight_rises_once_a_turn_and_to_mighty_only_with_the_fortress(void **state)
{
	struct game *g = given_a_road();

	given_knight(g, ANN, 17, 1, true);
	given_cards(g, ANN, "3 sheep 3 ore wheat");
	assert_played(g, at(&move_promote, ANN, 17));
	assert_played(g, ride(ANN, 17, 23));
	assert_refused(g, at(&move_promote, ANN, 23), why_promoted_already);
	assert_played(g, at(&move_activate, ANN, 23));
	assert_refused(g, at(&move_activate, ANN, 23), why_active_already);
	given_turn_of(g, ANN);
	assert_refused(g, at(&move_promote, ANN, 23), why_needs_fortress);
	given_level(g, ANN, POLITICS, 3);
	assert_played(g, at(&move_promote, ANN, 23));
	assert_int_equal(defence_of(g, ANN), 3);
	assert_refused(g, at(&move_promote, ANN, 23), why_mighty_already);
}

static void k17_a_knight_blocks_roads_and_settlements_and_cuts_the_longest_road(void **state)
{
	struct game *g = given_a_road();

	given_built(g, road(g, ANN, 35, 40));
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
	given_roads(g, BO, PATH(18, 23));
	given_knight(g, BO, 40, 1, false);
	given_knight(g, ANN, 29, 1, false);
	given_cards(g, ANN, "wood brick sheep wheat");
	assert_refused(g, road(g, ANN, 40, 44), why_road_blocked);
	assert_refused(g, settle(ANN, 29), why_taken);
	given_turn_of(g, BO);
	given_cards(g, BO, "sheep ore");
	assert_played(g, at(&move_new_knight, BO, 23));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
}

static void k17_a_knight_is_no_building_for_harbors_or_the_robber(void **state)
{
	struct game *g = knights_turn(2, "");

	given_knight(g, BO, 10, 1, true);
	assert_int_equal(game_bank_rate(g, BO, ORE), 4);
	assert_int_equal(seats_at_hex(g, hex_with(g, "wood", 9)), 0);
}

static void k18_a_knight_acts_once_and_not_in_the_turn_of_its_activation(void **state)
{
	struct game *g = given_a_road();

	given_knight(g, ANN, 17, 1, true);
	given_cards(g, ANN, "wheat");
	assert_played(g, ride(ANN, 17, 23));
	assert_refused(g, ride(ANN, 23, 29), why_not_active);
	assert_played(g, at(&move_activate, ANN, 23));
	assert_refused(g, ride(ANN, 23, 29), why_just_activated);
	given_turn_of(g, ANN);
	assert_played(g, ride(ANN, 23, 29));
}

static void k19_a_knight_passes_its_own_pieces_and_no_others(void **state)
{
	struct game *g = given_a_road();

	given_roads(g, ANN, PATH(12, 8));
	given_knight(g, ANN, 8, 1, true);
	given_knight(g, ANN, 17, 1, false);
	given_knight(g, BO, 29, 1, false);
	assert_refused(g, ride(ANN, 8, 35), why_out_of_reach);
	assert_refused(g, ride(ANN, 8, 17), why_taken);
	assert_refused(g, ride(ANN, 8, 29), why_not_weaker);
	assert_played(g, ride(ANN, 8, 23));
}

static void k20_a_displaced_knight_retreats_as_it_was_or_goes_to_stock(void **state)
{
	struct game *g = given_a_road();

	given_roads(g, BO, PATH(23, 18, 24));
	given_knight(g, ANN, 17, 2, true);
	given_knight(g, ANN, 35, 2, true);
	given_knight(g, BO, 23, 1, true);
	given_knight(g, CY, 29, 1, true);
	assert_played(g, ride(ANN, 17, 23));
	assert_refused(g, end(ANN), why_owed_first);
	assert_refused(g, at(&move_knight_retreat, BO, 17), why_out_of_reach);
	assert_played(g, at(&move_knight_retreat, BO, 24));
	assert_true(knight_is_active(g, 24));
	assert_false(knight_is_active(g, 23));

	assert_played(g, ride(ANN, 35, 29));
	assert_int_equal(knight_count(g, CY), 0);
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void k21_a_knight_beside_the_robber_chases_it_after_the_first_attack(void **state)
{
	struct game *g = given_a_road();

	given_knight(g, ANN, 17, 1, true);
	given_knight(g, ANN, 23, 1, true);
	given_settlement(g, BO, 45);
	given_cards(g, BO, "9 coin");
	assert_refused(g, at(&move_chase, ANN, 23), why_before_first_attack);
	state_of(g)->attacked = true;
	assert_refused(g, at(&move_chase, ANN, 17), why_nothing_to_chase);
	assert_played(g, at(&move_chase, ANN, 23));
	assert_played(g, rob(ANN, hex_with(g, "wheat", 6), BO, KIND_COIN));
	assert_hand(g, ANN, "coin");
	assert_false(knight_is_active(g, 23));
}

int test_knights(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(k15_a_knight_needs_a_road_and_an_empty_corner_but_no_distance),
		cmocka_unit_test(
			k16_a_knight_rises_once_a_turn_and_to_mighty_only_with_the_fortress),
		cmocka_unit_test(
			k17_a_knight_blocks_roads_and_settlements_and_cuts_the_longest_road),
		cmocka_unit_test(k17_a_knight_is_no_building_for_harbors_or_the_robber),
		cmocka_unit_test(k18_a_knight_acts_once_and_not_in_the_turn_of_its_activation),
		cmocka_unit_test(k19_a_knight_passes_its_own_pieces_and_no_others),
		cmocka_unit_test(k20_a_displaced_knight_retreats_as_it_was_or_goes_to_stock),
		cmocka_unit_test(k21_a_knight_beside_the_robber_chases_it_after_the_first_attack),
	};

	return cmocka_run_group_tests_name("knights", tests, NULL, NULL);
}
