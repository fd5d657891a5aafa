/* I14 to I20: tribes, decline and overgrown buildings. */
#include "engine/pieces.h"
#include "engine/rule.h"
#include "tests/unit/games/inca/given.h"

/* ann's first tribe is one point from decline, with roads that reach the free corner 1. */
static struct game *given_three_points(void)
{
	struct game *g = given_turn(3, "rules=inca");

	given_tribe(g, ANN, PATH(0, 18, 34));
	given_roads(g, ANN, PATH(5, 0, 6, 1));
	return g;
}

static void i14_each_settlement_and_city_is_a_point_and_eleven_win(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_old_tribe(g, ANN, PATH(48));
	given_old_tribe(g, ANN, PATH(50));
	given_tribe(g, ANN, PATH(0));
	given_roads(g, ANN, PATH(0, 6, 1));
	given_built(g, city(ANN, 0));
	assert_points(g, ANN, 10);
	assert_int_equal(inca_tribe(g, ANN), 3);
	given_built(g, settle(ANN, 1));
	assert_int_equal(g->winner, ANN);
	assert_null(last_event(&event_decline_near));
}

static void i14_the_third_point_of_a_tribe_brings_a_warning(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_tribe(g, ANN, PATH(0, 18));
	given_built(g, city(ANN, 0));
	assert_int_equal(last_event(&event_decline_near)->facts.seat, ANN);
}

static void i15_a_tribe_has_one_city_and_none_on_an_overgrown_settlement(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_old_tribe(g, ANN, PATH(48));
	given_tribe(g, ANN, PATH(0));
	assert_refused(g, city(ANN, 48), why_overgrown);
	given_built(g, city(ANN, 0));
	given_tribe(g, ANN, PATH(18));
	assert_refused(g, city(ANN, 18), why_one_city);

	given_roads(g, ANN, PATH(0, 6, 1));
	given_built(g, settle(ANN, 1));
	assert_played(g, settle(ANN, 30));
	given_turn_of(g, ANN);
	given_built(g, city(ANN, 30));
}

static void i16_the_fourth_point_overgrows_the_tribe_and_the_founding_ends_the_turn(void **state)
{
	struct game *g = given_three_points();

	given_built(g, settle(ANN, 1));
	assert_int_equal(last_event(&event_roads_cleared)->facts.count, 3);
	assert_int_equal(last_event(&event_overgrown)->facts.count, 4);
	assert_int_equal(g->players[ANN].stock[PIECE_ROAD], 7);
	assert_true(inca_state(g)->overgrown[0] && inca_state(g)->overgrown[1]);
	assert_points(g, ANN, 4);
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, settle(ANN, 30));
	assert_ptr_equal(game_duty(g, BO), &duty_roll);
}

static void i16_the_route_award_moves_when_the_roads_leave(void **state)
{
	struct game *g = given_three_points();

	given_built(g, road(g, ANN, 5, 11));
	given_roads(g, BO, PATH(44, 51, 45, 52));
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
	given_built(g, settle(ANN, 1));
	assert_int_equal(g->awards[AWARD_ROUTE], BO);
}

static void i16_the_second_decline_clears_the_first_tribe(void **state)
{
	struct game *g = given_three_points();

	given_old_tribe(g, ANN, PATH(49, 50, 51, 52));
	given_old_tribe(g, BO, PATH(53));
	given_built(g, settle(ANN, 1));
	assert_int_equal(last_event(&event_overgrown_removed)->facts.count, 4);
	assert_int_equal(g->corners[49].type, PIECE_NONE);
	assert_false(inca_state(g)->overgrown[49]);
	assert_int_equal(g->corners[53].owner, BO);
	assert_int_equal(g->players[ANN].stock[PIECE_SETTLEMENT], 4);
	assert_points(g, ANN, 8);
	assert_played(g, settle(ANN, 49));
}

static void i17_an_overgrown_building_produces_is_robbed_and_keeps_its_distance(void **state)
{
	struct game *g = given_roll_due(3, "rules=inca");

	given_old_tribe(g, BO, PATH(1));
	given_roads(g, ANN, PATH(12, 6));
	assert_played(g, roll(ANN, 3, 3));
	assert_hand(g, BO, "wood");
	assert_refused(g, settle(ANN, 6), why_too_close);
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_played(g, move_of(&move_knight, ANN));
	assert_played(g, rob(ANN, hex_with(g, "wood", 6), BO, INCA_WOOD));
}

static void i17_a_road_may_reach_an_overgrown_building_but_not_pass_it(void **state)
{
	for (int owner = ANN; owner <= BO; owner++) {
		struct game *g = given_turn(3, "rules=inca");

		given_old_tribe(g, owner, PATH(1));
		given_tribe(g, ANN, PATH(12));
		given_roads(g, ANN, PATH(12, 6));
		given_built(g, road(g, ANN, 6, 1));
		assert_refused(g, road(g, ANN, 1, 7), why_no_road_onward);
		given_built(g, settle(ANN, 1));
		given_built(g, road(g, ANN, 1, 7));
	}
}

static void i18_a_settlement_may_be_built_over_an_opponents_overgrown_city(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_old_tribe(g, BO, PATH(1));
	given_city(g, BO, 1);
	given_tribe(g, BO, PATH(13));
	assert_refused(g, settle(ANN, 1), why_no_route);
	given_roads(g, ANN, PATH(1, 7, 13));
	assert_refused(g, settle(ANN, 13), why_taken);
	assert_refused(g, settle(ANN, 1), why_cannot_pay);
	given_built(g, settle(ANN, 1));
	assert_int_equal(last_event(&event_built_over)->facts.piece, PIECE_CITY);
	assert_int_equal(last_event(&event_built_over)->facts.other, BO);
	assert_int_equal(g->players[BO].stock[PIECE_CITY], 2);
	assert_false(inca_state(g)->overgrown[1]);
	assert_points(g, ANN, 1);
	assert_points(g, BO, 5);
}

static void i19_a_new_tribe_starts_free_on_an_empty_corner_off_the_others_roads(void **state)
{
	struct game *g = given_three_points();

	given_roads(g, BO, PATH(22, 30));
	given_built(g, settle(ANN, 1));
	assert_refused(g, settle(ANN, 0), why_found_on_empty);
	assert_refused(g, settle(ANN, 7), why_too_close);
	assert_int_equal(assert_refused(g, settle(ANN, 30), why_found_at_road).other, BO);
	assert_played(g, settle(ANN, 38));
	assert_hand(g, ANN, "");
	assert_int_equal(g->players[ANN].placed[PIECE_ROAD], 0);
	assert_int_equal(inca_tribe(g, ANN), 2);
	assert_int_equal(inca_tribe_points(g, ANN), 1);
}

/* ann must found a tribe. Her overgrown settlement at 0 and others' buildings fill the board. */
static struct game *given_a_full_board(void)
{
	struct game *g = given_turn(4, "rules=inca");
	int built = 0;

	given_old_tribe(g, ANN, PATH(0));
	for (int corner = 1; corner < g->board.corner_count; corner++) {
		if (building_beside(g, corner) != NO_CORNER)
			continue;
		int seat = BO + built++ % 3;
		(g->players[seat].stock[PIECE_SETTLEMENT] ? given_settlement : given_city)(g, seat,
		                                                                           corner);
	}
	inca_state(g)->overgrown[1] = true;
	owe(g, &duty_found, ANN);
	return g;
}

static void
i20_only_in_revision_1_may_a_tribe_with_no_other_corner_start_at_anothers_road(void **state)
{
	struct game *g = given_a_full_board();

	put_on_corner(g, 2, NO_PIECE);
	given_roads(g, BO, PATH(7, 2));
	assert_refused(g, settle(ANN, 2), why_found_at_road);
	assert_int_equal(count_legal(g, ANN, &move_settle), 1);
	assert_null(game_check(g, (struct move[]){ settle(ANN, 0) }).why);

	g->options.revision = 1;
	assert_refused(g, settle(ANN, 0), why_found_on_empty);
	assert_int_equal(count_legal(g, ANN, &move_settle), 1);
	assert_played(g, settle(ANN, 2));
}

static void i20_with_no_corner_at_all_a_tribe_replaces_its_own_overgrown_building(void **state)
{
	struct game *g = given_a_full_board();

	assert_refused(g, settle(ANN, 1), why_found_on_own);
	assert_int_equal(count_legal(g, ANN, &move_settle), 1);
	assert_played(g, settle(ANN, 0));
	assert_false(inca_state(g)->overgrown[0]);
	assert_points(g, ANN, 5);
}

int test_inca_tribes(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(i14_each_settlement_and_city_is_a_point_and_eleven_win),
		cmocka_unit_test(i14_the_third_point_of_a_tribe_brings_a_warning),
		cmocka_unit_test(i15_a_tribe_has_one_city_and_none_on_an_overgrown_settlement),
		cmocka_unit_test(
			i16_the_fourth_point_overgrows_the_tribe_and_the_founding_ends_the_turn),
		cmocka_unit_test(i16_the_route_award_moves_when_the_roads_leave),
		cmocka_unit_test(i16_the_second_decline_clears_the_first_tribe),
		cmocka_unit_test(
			i17_an_overgrown_building_produces_is_robbed_and_keeps_its_distance),
		cmocka_unit_test(i17_a_road_may_reach_an_overgrown_building_but_not_pass_it),
		cmocka_unit_test(i18_a_settlement_may_be_built_over_an_opponents_overgrown_city),
		cmocka_unit_test(
			i19_a_new_tribe_starts_free_on_an_empty_corner_off_the_others_roads),
		cmocka_unit_test(
			i20_only_in_revision_1_may_a_tribe_with_no_other_corner_start_at_anothers_road),
		cmocka_unit_test(
			i20_with_no_corner_at_all_a_tribe_replaces_its_own_overgrown_building),
	};

	return cmocka_run_group_tests_name("inca_tribes", tests, NULL, NULL);
}
