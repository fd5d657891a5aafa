/* C19 to C22: routes, awards and the win. */
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static void c19_a_route_uses_no_road_twice_but_may_revisit_a_corner(void **state)
{
	struct game *g = given_turn(2, "");

	given_roads(g, ANN, PATH(0, 4, 8, 12));
	given_roads(g, ANN, PATH(8, 13));
	assert_int_equal(g->players[ANN].route_length, 3);
	given_roads(g, ANN, PATH(12, 7, 3, 0));
	assert_int_equal(g->players[ANN].route_length, 7);
	given_roads(g, ANN, PATH(13, 9, 5, 1, 4));
	assert_int_equal(g->players[ANN].route_length, 11);
}

static void c19_a_route_may_end_at_an_opponents_building_but_not_pass_it(void **state)
{
	struct game *g = given_turn(2, "");

	given_roads(g, ANN, PATH(3, 0, 4, 1, 5, 2, 6));
	given_settlement(g, ANN, 4);
	given_settlement(g, BO, 3);
	assert_int_equal(g->players[ANN].route_length, 6);
	given_settlement(g, BO, 5);
	assert_int_equal(g->players[ANN].route_length, 4);

	given_roads(g, ANN, PATH(18, 24, 30, 35, 29, 23, 18));
	given_settlement(g, BO, 18);
	assert_int_equal(g->players[ANN].route_length, 6);
}

static void c20_longest_road_needs_five_and_then_more_than_the_holder(void **state)
{
	struct game *g = given_turn(2, "");

	given_roads(g, ANN, PATH(3, 0, 4, 1));
	given_built(g, road(g, ANN, 1, 5));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
	given_built(g, road(g, ANN, 5, 2));
	assert_points(g, ANN, 2);

	given_turn_of(g, BO);
	given_roads(g, BO, PATH(47, 51, 48, 52, 49));
	given_built(g, road(g, BO, 49, 53));
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
	given_built(g, road(g, BO, 53, 50));
	assert_int_equal(last_event(&event_award_taken)->facts.other, ANN);
	assert_points(g, ANN, 0);
	assert_points(g, BO, 2);
}

/* bo holds the award with 8, and ann is about to cut that road at 5, into 4 and 4. */
static struct game *given_a_road_to_cut(const char *options)
{
	struct game *g = given_turn(4, options);

	given_roads(g, BO, PATH(3, 0, 4, 1, 5, 2, 6, 10, 15));
	given_roads(g, ANN, PATH(9, 5));
	g->awards[AWARD_ROUTE] = BO;
	return g;
}

static void c20_a_cut_road_passes_the_award_to_a_sole_leader_or_to_nobody(void **state)
{
	struct game *g = given_a_road_to_cut("");

	given_built(g, settle(ANN, 5));
	assert_int_equal(last_event(&event_award_lapsed)->facts.seat, BO);

	g = given_a_road_to_cut("");
	given_roads(g, CY, PATH(47, 51, 48, 52, 49, 53));
	given_built(g, settle(ANN, 5));
	assert_int_equal(g->awards[AWARD_ROUTE], CY);

	g = given_a_road_to_cut("");
	given_roads(g, CY, PATH(47, 51, 48, 52, 49, 53));
	given_roads(g, DI, PATH(27, 33, 28, 34, 29, 35));
	given_built(g, settle(ANN, 5));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
}

static void c20_a_holder_whose_road_is_cut_keeps_the_award_on_a_tie(void **state)
{
	struct game *g = given_a_road_to_cut("");

	given_roads(g, BO, PATH(15, 20));
	given_roads(g, CY, PATH(47, 51, 48, 52, 49, 53));
	given_built(g, settle(ANN, 5));
	assert_int_equal(g->awards[AWARD_ROUTE], BO);
}

static void play_knights(struct game *g, int seat, int count)
{
	for (int i = 0; i < count; i++) {
		given_turn_of(g, seat);
		given_dev_card(g, seat, DEV_KNIGHT);
		assert_played(g, move_of(&move_knight, seat));
		assert_played(g, rob(seat, g->robber == 0, NO_SEAT, NO_KIND));
	}
}

static void c21_largest_army_needs_three_and_then_more_than_the_holder(void **state)
{
	struct game *g = given_turn(2, "");

	play_knights(g, ANN, 2);
	assert_points(g, ANN, 0);
	play_knights(g, ANN, 1);
	play_knights(g, BO, 3);
	assert_points(g, ANN, 2);
	play_knights(g, BO, 1);
	assert_points(g, ANN, 0);
	assert_points(g, BO, 2);
}

static void given_points(struct game *g, int seat, int points)
{
	for (int i = 0; i < points / 2; i++)
		given_city(g, seat, 38 + i);
	if (points % 2)
		given_settlement(g, seat, 21);
}

static void c22_ten_points_win_at_once_even_before_the_roll(void **state)
{
	struct game *g = given_roll_due(2, "");

	given_points(g, ANN, 8);
	given_dev_card(g, ANN, DEV_KNIGHT);
	g->players[ANN].played[DEV_KNIGHT] = 2;
	assert_played(g, move_of(&move_knight, ANN));
	assert_int_equal(last_event(&event_won)->facts.seat, ANN);
	assert_null(game_duty(g, ANN));
	assert_refused(g, rob(ANN, 0, NO_SEAT, NO_KIND), why_game_over);
}

static void c22_points_gained_on_anothers_turn_wait_for_ones_own(void **state)
{
	struct game *g = given_a_road_to_cut("");

	given_points(g, CY, 8);
	given_roads(g, CY, PATH(47, 51, 48, 52, 49, 53));
	given_built(g, settle(ANN, 5));
	assert_points(g, CY, 10);
	given_turn_of(g, BO);
	assert_int_equal(g->winner, NO_SEAT);
	assert_played(g, end(BO));
	assert_int_equal(g->winner, CY);
}

static int winner_with_seven_points(const char *options)
{
	struct game *g = given_turn(2, options);

	given_points(g, BO, 7);
	assert_played(g, end(ANN));
	return g->winner;
}

static void the_points_to_win_can_be_chosen(void **state)
{
	assert_int_equal(winner_with_seven_points("points=7"), BO);
	assert_int_equal(winner_with_seven_points("points=8"), NO_SEAT);
}

int test_awards(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(c19_a_route_uses_no_road_twice_but_may_revisit_a_corner),
		cmocka_unit_test(c19_a_route_may_end_at_an_opponents_building_but_not_pass_it),
		cmocka_unit_test(c20_longest_road_needs_five_and_then_more_than_the_holder),
		cmocka_unit_test(c20_a_cut_road_passes_the_award_to_a_sole_leader_or_to_nobody),
		cmocka_unit_test(c20_a_holder_whose_road_is_cut_keeps_the_award_on_a_tie),
		cmocka_unit_test(c21_largest_army_needs_three_and_then_more_than_the_holder),
		cmocka_unit_test(c22_ten_points_win_at_once_even_before_the_roll),
		cmocka_unit_test(c22_points_gained_on_anothers_turn_wait_for_ones_own),
		cmocka_unit_test(the_points_to_win_can_be_chosen),
	};

	return cmocka_run_group_tests_name("awards", tests, NULL, NULL);
}
