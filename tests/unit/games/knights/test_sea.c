/* K41 to K46: Cities & Knights with Seafarers. */
#include "engine/map.h"
#include "tests/unit/games/knights/given.h"

static void k41_a_map_adds_two_points_unless_they_are_given(void **state)
{
	assert_int_equal(game_points_to_win(given_game(3, "rules=knights map=shores")), 16);
	assert_int_equal(game_points_to_win(given_game(3, "rules=knights map=desert points=13")),
	                 13);
	assert_true(ruleset_has_move(given_game(3, "rules=knights map=shores")->rules, &move_ship));
	assert_false(ruleset_has_move(given_game(3, "rules=knights")->rules, &move_ship));
	assert_false(map_built_in(&ruleset_knights, "fog", &(struct map){ 0 }));
}

static void k42_a_knight_changes_to_a_ship_only_at_its_owners_building(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, ANN, 13);
	given_ships(g, ANN, PATH(13, 8, 4));
	given_roads(g, ANN, PATH(18, 13, 9));
	given_ships(g, ANN, PATH(9, 5));
	given_cards(g, ANN, "sheep ore wood");
	assert_refused(g, at(&move_new_knight, ANN, 4), why_knight_at_sea);
	given_knight(g, ANN, 18, 1, true);
	assert_refused(g, ride(ANN, 18, 5), why_out_of_reach);
	assert_played(g, ride(ANN, 18, 4));
}

static void k42_a_knight_joins_no_road_to_a_ship(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, ANN, 13);
	given_roads(g, ANN, PATH(13, 9));
	given_knight(g, ANN, 9, 1, false);
	given_cards(g, ANN, "wood sheep");
	assert_refused(g, on_edge(g, &move_ship, ANN, 9, 5), why_links_apart);
	given_ships(g, ANN, PATH(9, 5));
	assert_int_equal(g->players[ANN].route_length, 1);
}

static struct move sail(const struct game *g, corner_id a, corner_id b, corner_id c, corner_id d)
{
	return ship_move(ANN, board_edge_between(&g->board, a, b),
	                 board_edge_between(&g->board, c, d));
}

static void k43_an_own_knight_closes_a_line_and_an_opponents_does_not(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, ANN, 13);
	given_ships(g, ANN, PATH(13, 8, 4));
	given_knight(g, ANN, 4, 1, false);
	assert_refused(g, sail(g, 8, 4, 13, 9), why_ship_closed);
	remove_knight(g, 4);
	given_knight(g, BO, 4, 1, false);
	given_cards(g, ANN, "wood sheep");
	assert_refused(g, on_edge(g, &move_ship, ANN, 4, 1), why_road_blocked);
	assert_played(g, sail(g, 8, 4, 13, 9));
}

static void k44_robber_and_pirate_arrive_with_the_first_attack(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, ANN, 13);
	assert_int_equal(g->robber, NO_HEX);
	assert_int_equal(pirate_hex(g), NO_HEX);
	g->rolled = false;
	given_barbarians_due(g);
	assert_played(g, roll3(ANN, 3, 3, FACE_SHIP));
	assert_hand(g, ANN, "");
	assert_int_equal(pirate_hex(g), 0);

	given_knight(g, ANN, 4, 1, true);
	assert_played(g, at(&move_chase, ANN, 4));
	assert_refused(g, rob(ANN, hex_with(g, "wheat", 6), NO_SEAT, NO_KIND), why_chase_the_other);
	assert_played(g, on_hex(&move_pirate, ANN, 1));
}

static void k45_gold_pays_resources_before_aqueducts_and_takes_no_merchant(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_city(g, ANN, 14);
	given_level(g, ANN, SCIENCE, 3);
	given_level(g, BO, SCIENCE, 3);
	given_progress(g, ANN, CARD_MERCHANT);
	g->rolled = false;
	assert_played(g, roll3(ANN, 4, 5, FACE_SHIP));
	assert_null(game_duty(g, BO));
	assert_refused(g, exchange(g, &move_gold, ANN, "", "ore coin"), why_resource_needed);
	assert_played(g, exchange(g, &move_gold, ANN, "", "2 ore"));
	assert_played(g, of_kind(&move_aqueduct, BO, WOOD));
	assert_refused(g, on_hex(&move_merchant, ANN, 2), why_wrong_merchant_hex);
}

static void k46_the_diplomat_puts_a_ship_back_as_a_ship_that_is_new(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, ANN, 13);
	given_ships(g, ANN, PATH(13, 8, 4));
	put_pirate(g, 0);
	given_progress(g, ANN, CARD_DIPLOMAT);
	assert_played(g, on_edge(g, &move_diplomat, ANN, 8, 4));
	assert_refused(g, road(g, ANN, 13, 9), why_same_piece);
	assert_refused(g, on_edge(g, &move_ship, ANN, 8, 12), why_pirate_blocks);
	assert_played(g, on_edge(g, &move_ship, ANN, 13, 9));
	put_pirate(g, NO_HEX);
	assert_refused(g, sail(g, 13, 9, 8, 4), why_ship_is_new);
	assert_played(g, sail(g, 13, 8, 9, 5));
}

static void k46_a_ship_ties_a_roads_end_but_a_road_not_a_ships(void **state)
{
	struct game *g = knights_turn_at_sea(2);

	given_settlement(g, BO, 13);
	given_settlement(g, BO, 2);
	given_roads(g, BO, PATH(13, 9));
	given_ships(g, BO, PATH(2, 5, 9));
	given_progress(g, ANN, CARD_DIPLOMAT);
	assert_refused(g, on_edge(g, &move_diplomat, ANN, 13, 9), why_not_open);
	given_roads(g, BO, PATH(9, 14));
	given_knight(g, BO, 14, 1, false);
	assert_played(g, on_edge(g, &move_diplomat, ANN, 5, 9));
}

int test_sea(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(k41_a_map_adds_two_points_unless_they_are_given),
		cmocka_unit_test(k42_a_knight_changes_to_a_ship_only_at_its_owners_building),
		cmocka_unit_test(k42_a_knight_joins_no_road_to_a_ship),
		cmocka_unit_test(k43_an_own_knight_closes_a_line_and_an_opponents_does_not),
		cmocka_unit_test(k44_robber_and_pirate_arrive_with_the_first_attack),
		cmocka_unit_test(k45_gold_pays_resources_before_aqueducts_and_takes_no_merchant),
		cmocka_unit_test(k46_the_diplomat_puts_a_ship_back_as_a_ship_that_is_new),
		cmocka_unit_test(k46_a_ship_ties_a_roads_end_but_a_road_not_a_ships),
	};

	return cmocka_run_group_tests_name("sea", tests, NULL, NULL);
}
