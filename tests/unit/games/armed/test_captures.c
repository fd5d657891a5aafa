/* Capturing, hindering and winning: A26 to A29, and A31. */
#include "engine/pieces.h"
#include "tests/unit/games/armed/given.h"

/* Ann's units surround bo's forward settlement at 85, and its road. */
static struct game *given_siege(void)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_B1, "AN", 1);
	given_unit(g, ANN, UNIT_I1, "AR", 1);
	given_unit(g, ANN, UNIT_I2, "AS", 1);
	return g;
}

static void a26_a_piece_is_captured_from_all_the_hexes_that_touch_it(void **state)
{
	struct game *g = given_siege();

	assert_int_equal(count_legal(g, ANN, &move_capture), 2 * CAPTURE_CHOICES);
	assert_refused(g, capture_corner(ANN, 94, CAPTURE_REMOVE), why_not_surrounded);
	assert_refused(g, capture_corner(ANN, 24, CAPTURE_REMOVE), why_nothing_to_capture);
	assert_refused(g, capture_edge(g, ANN, 90, 94, CAPTURE_REMOVE), why_not_surrounded);
	assert_played(g, march(ANN, UNIT_B1, "AM"));
	assert_refused(g, capture_corner(ANN, 85, CAPTURE_REMOVE), why_not_surrounded);
	assert_played(g, capture_edge(g, ANN, 85, 90, CAPTURE_REMOVE));
	assert_int_equal(g->corners[85 - 1].owner, BO);
}

static void a26_a_hex_where_a_battle_waits_is_not_held(void **state)
{
	struct game *g = given_siege();

	given_unit(g, BO, UNIT_I1, "AR", 1);
	assert_int_equal(
		assert_refused(g, capture_corner(ANN, 85, CAPTURE_REMOVE), why_not_surrounded).hex,
		at("AR"));
}

static void a26_air_captures_only_in_revision_1(void **state)
{
	struct game *g = given_siege();

	given_unit(g, ANN, UNIT_I2, "AW", 1);
	given_unit(g, ANN, UNIT_A1, "AS", 1);
	if (tested_revision == 1)
		assert_played(g, capture_corner(ANN, 85, CAPTURE_REMOVE));
	else
		assert_int_equal(assert_refused(g, capture_corner(ANN, 85, CAPTURE_REMOVE),
		                                why_not_surrounded)
		                         .hex,
		                 at("AS"));
}

static void a27_a_replaced_piece_goes_back_to_stock(void **state)
{
	struct game *g = given_siege();

	given_city(g, BO, 85 - 1);
	assert_played(g, capture_corner(ANN, 85, CAPTURE_REPLACE));
	assert_int_equal(g->corners[85 - 1].type, PIECE_CITY);
	assert_int_equal(g->players[BO].stock[PIECE_CITY], 4);
	assert_points(g, ANN, 5);
	assert_points(g, BO, 2);
	assert_played(g, capture_edge(g, ANN, 85, 90, CAPTURE_REPLACE));
	assert_int_equal(g->edges[edge_of(g, 85, 90)].owner, ANN);
}

static void a27_a_removed_piece_scores_and_leaves_the_game(void **state)
{
	struct game *g = given_siege();

	given_settlement(g, ANN, 45 - 1);
	given_settlement(g, ANN, 57 - 1);
	assert_refused(g, capture_corner(ANN, 85, CAPTURE_REPLACE), why_no_replacement);
	assert_played(g, capture_corner(ANN, 85, CAPTURE_REMOVE));
	assert_points(g, ANN, 6);
	assert_int_equal(g->players[BO].stock[PIECE_SETTLEMENT], 2);

	given_city(g, BO, 85 - 1);
	assert_played(g, capture_corner(ANN, 85, CAPTURE_REMOVE));
	assert_points(g, ANN, 8);
	assert_int_equal(g->players[BO].stock[PIECE_CITY], 3);
}

static void a27_a_capture_can_end_longest_road(void **state)
{
	struct game *g = given_siege();

	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(85, 81, 76));
	g->awards[AWARD_ROUTE] = BO;
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(76, 70));
	assert_played(g, capture_edge(g, ANN, 81, 85, CAPTURE_REMOVE));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
}

static void a28_building_beside_an_enemy_takes_units_in_both_other_hexes(void **state)
{
	struct game *g = given_war();

	given_links(g, ANN, PIECE_ROAD, PATH(39, 45));
	given_cards(g, ANN, "wood brick sheep 3 wheat 3 ore");
	given_unit(g, BO, UNIT_I1, "AB", 1);
	given_unit(g, BO, UNIT_A1, "F", 1);
	given_unit(g, ANN, UNIT_I1, "U", 1);
	assert_refused(g, city(ANN, 14 - 1), why_hindered);
	assert_int_equal(assert_refused(g, settle(ANN, 45 - 1), why_hindered).hex, at("AB"));
	given_unit(g, ANN, UNIT_I2, "V", 1);
	assert_played(g, settle(ANN, 45 - 1));
	assert_played(g, city(ANN, 45 - 1));
}

static void a28_a_link_is_hindered_beside_it_and_where_it_points(void **state)
{
	struct game *g = given_war();

	given_cards(g, ANN, "2 wood 2 sheep");
	given_unit(g, BO, UNIT_B1, "O", 1);
	assert_refused(g, link_of(g, &move_ship, ANN, 24, 28), why_hindered);
	assert_played(g, link_of(g, &move_ship, ANN, 24, 29));

	given_unit(g, BO, UNIT_B1, "P", 1);
	assert_refused(g, link_of(g, &move_ship, ANN, 24, 28), why_hindered);
	given_unit(g, ANN, UNIT_I1, "K", 1);
	given_unit(g, ANN, UNIT_B1, "O", 1);
	assert_played(g, link_of(g, &move_ship, ANN, 24, 28));
}

static void a28_one_free_direction_is_enough(void **state)
{
	struct game *g = given_war();

	given_unit(g, BO, UNIT_B1, "O", 1);
	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(28, 33));
	given_built(g, link_of(g, &move_ship, ANN, 24, 28));
}

static void a29_halves_are_exact(void **state)
{
	struct game *g = given_siege();

	given_dev_card(g, ANN, DEV_POINT);
	armed_state(g)->sides[BO].units[UNIT_T2].captured = true;
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(85, 81));
	assert_played(g, capture_edge(g, ANN, 85, 90, CAPTURE_REMOVE));
	assert_int_equal(game_half_points(g, ANN), 2 * 5 + 1);
	assert_played(g, capture_edge(g, ANN, 81, 85, CAPTURE_REMOVE));
	assert_points(g, ANN, 6);
}

static void a31_seventeen_points_win_and_sixteen_and_a_half_do_not(void **state)
{
	struct game *g = given_siege();

	for (int unit = 0; unit < UNITS; unit++)
		armed_state(g)->sides[BO].units[unit].captured = true;
	for (int card = 0; card < 4; card++)
		given_dev_card(g, ANN, DEV_POINT);
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(85, 81));
	assert_played(g, capture_edge(g, ANN, 85, 90, CAPTURE_REMOVE));
	assert_int_equal(g->winner, NO_SEAT);
	assert_played(g, capture_edge(g, ANN, 81, 85, CAPTURE_REMOVE));
	assert_int_equal(g->winner, ANN);
	assert_int_equal(game_points_to_win(given_game(2, "rules=armed points=12")), 12);
}

static void a31_points_won_in_defence_wait_for_the_defenders_turn(void **state)
{
	struct game *g = given_war();

	g->options.points = 6;
	for (int card = 0; card < 2; card++)
		given_dev_card(g, BO, DEV_POINT);
	given_unit(g, ANN, UNIT_I1, "AB", 1);
	given_unit(g, ANN, UNIT_B1, "P", 1);
	given_unit(g, BO, UNIT_I1, "AB", 1);
	assert_played(g, attack(ANN, "AB"));
	assert_played(g, fire(BO, TARGET_LAND, "1"));
	assert_points(g, BO, 6);
	assert_int_equal(g->winner, NO_SEAT);
	assert_played(g, end(ANN));
	assert_int_equal(g->winner, BO);
}

static void a31_a_player_with_no_building_loses(void **state)
{
	struct game *g = given_siege();

	put_on_corner(g, 94 - 1, NO_PIECE);
	put_on_corner(g, 95 - 1, NO_PIECE);
	assert_played(g, capture_corner(ANN, 85, CAPTURE_REPLACE));
	assert_int_equal(g->winner, ANN);
}

int test_captures(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a26_a_piece_is_captured_from_all_the_hexes_that_touch_it),
		cmocka_unit_test(a26_a_hex_where_a_battle_waits_is_not_held),
		cmocka_unit_test(a26_air_captures_only_in_revision_1),
		cmocka_unit_test(a27_a_replaced_piece_goes_back_to_stock),
		cmocka_unit_test(a27_a_removed_piece_scores_and_leaves_the_game),
		cmocka_unit_test(a27_a_capture_can_end_longest_road),
		cmocka_unit_test(a28_building_beside_an_enemy_takes_units_in_both_other_hexes),
		cmocka_unit_test(a28_a_link_is_hindered_beside_it_and_where_it_points),
		cmocka_unit_test(a28_one_free_direction_is_enough),
		cmocka_unit_test(a29_halves_are_exact),
		cmocka_unit_test(a31_seventeen_points_win_and_sixteen_and_a_half_do_not),
		cmocka_unit_test(a31_points_won_in_defence_wait_for_the_defenders_turn),
		cmocka_unit_test(a31_a_player_with_no_building_loses),
	};

	return cmocka_run_group_tests_name("captures", tests, NULL, NULL);
}
