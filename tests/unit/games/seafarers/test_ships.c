/* S1, S2, S6 to S14 and S26: ships, moving them, and the trade route. */
#include "tests/unit/games/seafarers/given.h"

static struct move ship(int seat, edge_id edge)
{
	return link_at(&move_ship, seat, edge);
}

/* Ann has a settlement on the coast between the hexes 2, 3 and 8, and plenty of cards. */
static struct game *given_port(void)
{
	struct game *g = given_sea_turn("");

	given_settlement(g, ANN, CORNER(3, LOWER_LEFT));
	given_cards(g, ANN, "9 wood 9 sheep 4 brick 2 wheat");
	return g;
}

static void s1_the_box_is_classics_with_15_ships(void **state)
{
	for (int players = 2; players <= 6; players++) {
		struct supplies box = given_setup(players, "rules=seafarers", 1).supplies;
		struct supplies classic = ruleset_supplies(&ruleset_classic, players);

		assert_int_equal(box.stock[piece_type(&ruleset_seafarers, &piece_ship)], 15);
		assert_memory_equal(&box.bank, &classic.bank, sizeof box.bank);
		assert_memory_equal(box.deck, classic.deck, sizeof box.deck);
	}
}

static void s2_a_ship_may_lie_along_the_rim_but_not_point_out_of_it(void **state)
{
	struct game *g = given_port();
	const struct corner *top = &g->board.corners[CORNER(0, TOP)];

	given_settlement(g, ANN, CORNER(0, TOP));
	assert_played(g, ship(ANN, SIDE(0, NORTH_EAST)));
	assert_int_equal((top->edges[0] != NO_EDGE) + (top->edges[1] != NO_EDGE) +
	                         (top->edges[2] != NO_EDGE),
	                 2);
}

static void s6_a_ship_costs_wood_and_sheep_and_needs_sea(void **state)
{
	struct game *g = given_port();

	assert_refused(g, ship(ANN, SIDE(2, SOUTH_EAST)), why_ship_on_land);
	assert_played(g, ship(ANN, SIDE(3, SOUTH_WEST)));
	assert_hand(g, ANN, "8 wood 8 sheep 4 brick 2 wheat");
	assert_refused(g, link_at(&move_road, ANN, SIDE(3, SOUTH_WEST)), why_taken);
	assert_refused(g, link_at(&move_road, ANN, SIDE(3, SOUTH_EAST)), why_road_at_sea);
}

static void s7_roads_and_ships_do_not_carry_each_other(void **state)
{
	struct game *g = given_port();

	given_road(g, ANN, SIDE(3, SOUTH_WEST));
	assert_refused(g, ship(ANN, SIDE(3, SOUTH_EAST)), why_links_apart);
	given_ship(g, ANN, SIDE(3, WEST));
	assert_refused(g, link_at(&move_road, ANN, SIDE(2, NORTH_EAST)), why_links_apart);
	assert_played(g, ship(ANN, SIDE(2, NORTH_EAST)));
}

static void s7_ships_cross_an_opponents_line_but_not_a_building(void **state)
{
	struct game *g = given_port();

	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	given_ship(g, BO, SIDE(9, WEST));
	assert_played(g, ship(ANN, SIDE(3, SOUTH_EAST)));
	given_settlement(g, BO, CORNER(3, LOWER_RIGHT));
	assert_refused(g, ship(ANN, SIDE(3, EAST)), why_road_blocked);
}

static void s8_a_settlement_needs_land_and_keeps_its_distance_across_water(void **state)
{
	struct game *g = given_port();

	given_ship(g, ANN, SIDE(9, SOUTH_EAST));
	assert_refused(g, settle(ANN, CORNER(9, BOTTOM)), why_corner_at_sea);
	given_ship(g, ANN, SIDE(3, EAST));
	assert_played(g, settle(ANN, CORNER(3, LOWER_RIGHT)));

	g = given_sea_turn("");
	given_settlement(g, BO, CORNER(3, BOTTOM));
	given_ship(g, ANN, SIDE(3, EAST));
	assert_refused(g, settle(ANN, CORNER(3, LOWER_RIGHT)), why_too_close);
}

static void s9_road_building_mixes_roads_and_ships(void **state)
{
	struct game *g = given_sea_turn("");

	given_settlement(g, ANN, CORNER(3, LOWER_LEFT));
	given_ship(g, ANN, SIDE(3, WEST));
	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, ship(ANN, SIDE(3, SOUTH_WEST)));
	assert_refused(g, ship_move(ANN, SIDE(3, WEST), SIDE(3, SOUTH_EAST)), why_owed_first);
	assert_played(g, link_at(&move_road, ANN, SIDE(2, SOUTH_EAST)));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
	assert_refused(g, ship_move(ANN, SIDE(3, SOUTH_WEST), SIDE(3, NORTH_WEST)),
	               why_ship_is_new);
}

static void s10_one_old_ship_moves_in_a_turn_to_where_a_new_one_could_go(void **state)
{
	struct game *g = given_port();

	given_settlement(g, ANN, CORNER(0, TOP));
	assert_played(g, ship(ANN, SIDE(3, WEST)));
	assert_refused(g, ship_move(ANN, SIDE(3, WEST), SIDE(3, SOUTH_WEST)), why_ship_is_new);
	given_turn_of(g, ANN);
	g->rolled = false;
	assert_refused(g, ship_move(ANN, SIDE(3, WEST), SIDE(3, SOUTH_WEST)), why_roll_first);
	g->rolled = true;
	pieces_set_supply(g, piece_type(g->rules, &piece_ship), 1);
	assert_refused(g, ship_move(ANN, SIDE(3, WEST), SIDE(3, WEST)), why_ship_stays);
	assert_refused(g, ship_move(ANN, SIDE(3, WEST), SIDE(3, NORTH_WEST)), why_not_joined);
	assert_refused(g, ship_move(ANN, SIDE(3, EAST), SIDE(3, SOUTH_WEST)), why_no_ship_there);
	assert_played(g, ship_move(ANN, SIDE(3, WEST), SIDE(0, NORTH_EAST)));
	assert_hand(g, ANN, "8 wood 8 sheep 4 brick 2 wheat");
	assert_refused(g, ship_move(ANN, SIDE(0, NORTH_EAST), SIDE(3, WEST)), why_one_ship_a_turn);
}

static bool is_open(const struct game *g, edge_id edge)
{
	return check_ship_may_leave(g, ANN, edge).why != &why_ship_closed;
}

static void s11_a_ship_with_a_loose_end_is_open_whatever_roads_and_opponents_do(void **state)
{
	struct game *g = given_port();

	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	given_ship(g, ANN, SIDE(3, SOUTH_EAST));
	given_road(g, ANN, SIDE(3, EAST));
	given_settlement(g, BO, CORNER(3, BOTTOM));
	assert_false(is_open(g, SIDE(3, SOUTH_WEST)));
	assert_true(is_open(g, SIDE(3, SOUTH_EAST)));
	given_settlement(g, ANN, CORNER(3, LOWER_RIGHT));
	assert_false(is_open(g, SIDE(3, SOUTH_EAST)));
}

/* A bit for each side of hex 9 whose ship is open. */
static unsigned open_on_ring(const struct game *g)
{
	unsigned open = 0;

	for (int side = 0; side < 6; side++)
		open |= is_open(g, SIDE(9, side)) << side;
	return open;
}

static void s12_a_ring_is_open_by_the_buildings_on_it(void **state)
{
	struct game *g = given_port();

	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	for (int side = 0; side < 6; side++)
		given_ship(g, ANN, SIDE(9, side));
	assert_int_equal(open_on_ring(g), 0x3f);
	assert_false(is_open(g, SIDE(3, SOUTH_WEST)));

	put_on_edge(g, SIDE(3, SOUTH_WEST), NO_PIECE);
	given_settlement(g, ANN, CORNER(9, TOP));
	assert_int_equal(open_on_ring(g), 1 << NORTH_EAST | 1 << NORTH_WEST);
	given_settlement(g, ANN, CORNER(9, LOWER_LEFT));
	assert_int_equal(open_on_ring(g), 0);
}

static void s12_a_chain_between_buildings_closes_a_ring_but_not_its_spur(void **state)
{
	struct game *g = given_port();

	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	for (int side = 0; side < 6; side++)
		given_ship(g, ANN, SIDE(9, side));
	given_ship(g, ANN, SIDE(3, EAST));
	given_settlement(g, ANN, CORNER(3, UPPER_RIGHT));
	given_ship(g, ANN, SIDE(10, SOUTH_WEST));
	assert_int_equal(open_on_ring(g), 0);
	assert_true(is_open(g, SIDE(10, SOUTH_WEST)));
}

/* Two roads come from the north to the lower left of hex 3, where three ships go on. */
static struct game *given_route_in_two_parts(void)
{
	struct game *g = given_sea_turn("");

	given_road(g, ANN, SIDE(2, NORTH_EAST));
	given_road(g, ANN, SIDE(3, WEST));
	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	given_ship(g, ANN, SIDE(3, SOUTH_EAST));
	given_ship(g, ANN, SIDE(9, NORTH_EAST));
	return g;
}

static void s13_a_route_changes_from_road_to_ship_only_at_ones_building(void **state)
{
	struct game *g = given_route_in_two_parts();

	assert_int_equal(g->players[ANN].route_length, 3);
	given_built(g, settle(ANN, CORNER(3, LOWER_LEFT)));
	assert_int_equal(g->players[ANN].route_length, 5);
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
}

static void s14_routes_are_measured_once_the_ship_has_moved(void **state)
{
	struct game *g = given_route_in_two_parts();

	given_built(g, settle(ANN, CORNER(3, LOWER_LEFT)));
	assert_played(g, ship_move(ANN, SIDE(9, NORTH_EAST), SIDE(3, EAST)));
	assert_null(last_event(&event_award_lapsed));
	assert_null(last_event(&event_award_taken));
	given_turn_of(g, ANN);
	assert_played(g, ship_move(ANN, SIDE(3, EAST), SIDE(9, WEST)));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
}

/* The seat has a settlement on the coast, and builds a ship at it. Returns a move for that ship. */
static struct move build_a_ship(struct game *g, int seat)
{
	struct moves sites;

	for (corner_id corner = 0;; corner++) {
		if (island_of_corner(g, corner) != NO_ISLAND) {
			given_settlement(g, seat, corner);
			break;
		}
	}
	game_sites(g, seat, &move_ship, &sites);
	given_built(g, sites.items[0]);
	return ship_move(seat, sites.items[0].edge, sites.items[1].edge);
}

static void s26_a_ship_from_the_special_step_moves_only_in_the_next_turn(void **state)
{
	struct game *g = given_turn(5, "rules=seafarers");

	assert_played(g, move_of(&move_special, BO));
	assert_played(g, end(ANN));
	struct move sail = build_a_ship(g, BO);

	assert_refused(g, sail, why_only_building);
	assert_played(g, end(BO));
	assert_played(g, roll(BO, 1, 1));
	assert_played(g, sail);
}

static void s26_a_paired_turn_is_a_turn_of_its_own(void **state)
{
	struct game *g = given_turn(5, "rules=seafarers extra-turn=paired");
	struct move sail = build_a_ship(g, ANN);

	assert_refused(g, sail, why_ship_is_new);
	do {
		g->rolled = true;
		assert_played(g, end(g->turn));
	} while (g->turn != ANN);
	assert_true(g->paired);
	assert_played(g, sail);
}

int test_ships(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(s1_the_box_is_classics_with_15_ships),
		cmocka_unit_test(s2_a_ship_may_lie_along_the_rim_but_not_point_out_of_it),
		cmocka_unit_test(s6_a_ship_costs_wood_and_sheep_and_needs_sea),
		cmocka_unit_test(s7_roads_and_ships_do_not_carry_each_other),
		cmocka_unit_test(s7_ships_cross_an_opponents_line_but_not_a_building),
		cmocka_unit_test(s8_a_settlement_needs_land_and_keeps_its_distance_across_water),
		cmocka_unit_test(s9_road_building_mixes_roads_and_ships),
		cmocka_unit_test(s10_one_old_ship_moves_in_a_turn_to_where_a_new_one_could_go),
		cmocka_unit_test(
			s11_a_ship_with_a_loose_end_is_open_whatever_roads_and_opponents_do),
		cmocka_unit_test(s12_a_ring_is_open_by_the_buildings_on_it),
		cmocka_unit_test(s12_a_chain_between_buildings_closes_a_ring_but_not_its_spur),
		cmocka_unit_test(s13_a_route_changes_from_road_to_ship_only_at_ones_building),
		cmocka_unit_test(s14_routes_are_measured_once_the_ship_has_moved),
		cmocka_unit_test(s26_a_ship_from_the_special_step_moves_only_in_the_next_turn),
		cmocka_unit_test(s26_a_paired_turn_is_a_turn_of_its_own),
	};

	return cmocka_run_group_tests_name("ships", tests, NULL, NULL);
}
