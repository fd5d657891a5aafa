/* Ships, gold and recruits: A8 to A13, and A30. */
#include "tests/unit/games/armed/given.h"

static void a8_a_ship_costs_wood_and_sheep_and_needs_sea(void **state)
{
	struct game *g = given_war();

	assert_refused(g, link_of(g, &move_ship, ANN, 24, 28), why_cannot_pay);
	given_cards(g, ANN, "2 wood 2 sheep brick");
	assert_refused(g, link_of(g, &move_ship, ANN, 10, 14), why_ship_on_land);
	assert_played(g, link_of(g, &move_ship, ANN, 24, 28));
	assert_hand(g, ANN, "wood sheep brick");
	assert_int_equal(g->players[ANN].stock[piece_type(&ruleset_armed, &piece_ship)], 14);
	assert_refused(g, link_of(g, &move_road, ANN, 24, 28), why_taken);
	assert_refused(g, link_of(g, &move_road, ANN, 28, 33), why_road_at_sea);
	assert_refused(g, link_of(g, &move_ship, ANN, 33, 39), why_not_joined);
}

static void a8_roads_and_ships_join_and_make_one_longest_road(void **state)
{
	struct game *g = given_war();

	given_built(g, link_of(g, &move_road, ANN, 24, 28));
	given_built(g, link_of(g, &move_ship, ANN, 28, 33));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
	given_built(g, link_of(g, &move_road, ANN, 33, 39));
	assert_int_equal(g->players[ANN].route_length, 5);
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
}

static void a8_road_building_builds_roads_or_ships(void **state)
{
	struct game *g = given_war();

	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, link_of(g, &move_road, ANN, 24, 28));
	assert_played(g, link_of(g, &move_ship, ANN, 28, 33));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void a9_homelands_take_cities_but_no_new_settlements(void **state)
{
	struct game *g = given_war();

	given_cards(g, ANN, "wood brick sheep wheat");
	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(24, 28, 23, 27));
	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(28, 33));
	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(75, 80, 84));
	assert_refused(g, settle(ANN, 23 - 1), why_homeland_closed);
	assert_refused(g, settle(ANN, 84 - 1), why_homeland_closed);
	assert_refused(g, settle(ANN, 27 - 1), why_corner_at_sea);
	assert_played(g, settle(ANN, 33 - 1));
	given_built(g, city(ANN, 14 - 1));
}

static void a10_a_seven_gives_gold_and_discards_but_no_robber(void **state)
{
	struct game *g = given_war();

	g->rolled = false;
	given_cards(g, BO, "8 ore");
	assert_played(g, roll(ANN, 3, 4));
	assert_int_equal(gold_of(g, ANN), 1);
	assert_int_equal(gold_of(g, BO), 0);
	assert_played(g, discard(g, BO, "4 ore"));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
	assert_refused(g, rob(ANN, at("U"), NO_SEAT, NO_KIND), why_not_in_these_rules);
}

static void a11_the_gold_hex_pays_gold_which_is_no_card(void **state)
{
	struct game *g = given_war();
	struct view view;

	g->rolled = false;
	given_settlement(g, ANN, 45 - 1);
	given_settlement(g, BO, 57 - 1);
	given_city(g, BO, 58 - 1);
	given_gold(g, BO, 100);
	assert_played(g, roll(ANN, 4, 4));
	game_view(g, NO_SEAT, &view);
	assert_int_equal(gold_of(&view.known, ANN), 1);
	assert_int_equal(gold_of(&view.known, BO), 103);
	assert_int_equal(game_hand_size(g, BO), 0);

	g->rolled = false;
	assert_played(g, roll(ANN, 3, 4));
	assert_null(game_duty(g, BO));
}

static void a12_a_unit_costs_two_gold_and_a_step_one(void **state)
{
	struct game *g = given_war();

	given_gold(g, ANN, 1);
	assert_refused(g, recruit(ANN, ARMOR, "G"), why_no_gold);
	given_gold(g, ANN, 6);
	assert_refused(g, reinforce(ANN, UNIT_T1), why_off_the_map);
	assert_played(g, recruit(ANN, ARMOR, "G"));
	assert_int_equal(gold_of(g, ANN), 4);
	given_unit(g, ANN, UNIT_T1, "G", 1);
	for (int step = 0; step < 3; step++)
		assert_played(g, reinforce(ANN, UNIT_T1));
	assert_refused(g, reinforce(ANN, UNIT_T1), why_full_strength);
	assert_int_equal(gold_of(g, ANN), 1);
}

static void a12_a_new_unit_has_strength_2_and_had_1_in_revision_1(void **state)
{
	struct game *g = given_war();

	given_gold(g, ANN, 2);
	assert_played(g, recruit(ANN, ARMOR, "G"));
	assert_int_equal(unit_of(g, ANN, UNIT_T1)->strength, tested_revision == 1 ? 1 : 2);
}

static void a12_a_soldier_may_come_before_the_roll_from_revision_2(void **state)
{
	struct game *g = given_war();

	g->rolled = false;
	given_gold(g, ANN, 2);
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_refused(g, recruit(ANN, INFANTRY, "K"), why_roll_first);
	if (tested_revision == 1) {
		assert_refused(g, move_of(&move_soldier, ANN), why_roll_first);
		assert_int_equal(count_legal(g, ANN, &move_soldier), 0);
		return;
	}
	assert_played(g, move_of(&move_soldier, ANN));
	assert_refused(g, roll(ANN, 1, 1), why_owed_first);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_refused(g, march(ANN, UNIT_I1, "L"), why_roll_first);
	assert_played(g, roll(ANN, 1, 1));
	assert_played(g, march(ANN, UNIT_I1, "L"));
	assert_int_equal(gold_of(g, ANN), 2);
}

static void a12_a_unit_arrives_on_its_own_ground_beside_a_building(void **state)
{
	struct game *g = given_war();

	given_gold(g, ANN, 9);
	given_unit(g, BO, UNIT_A1, "H", 1);
	assert_refused(g, recruit(ANN, INFANTRY, "U"), why_no_base);
	assert_refused(g, recruit(ANN, INFANTRY, "P"), why_wrong_ground);
	assert_refused(g, recruit(ANN, BATTLESHIP, "K"), why_wrong_ground);
	assert_refused(g, recruit(ANN, INFANTRY, "H"), why_enemy_there);
	assert_played(g, recruit(ANN, BATTLESHIP, "P"));
	assert_played(g, recruit(ANN, AIR, "P"));
	assert_played(g, recruit(ANN, AIR, "F"));
	assert_refused(g, recruit(ANN, AIR, "G"), why_no_reserve);
}

static void a12_a_soldier_buys_a_unit_or_a_step_as_the_turns_card(void **state)
{
	struct game *g = given_war();

	given_cards(g, ANN, "sheep wheat ore");
	assert_played(g, buy(ANN, DEV_KNIGHT));
	assert_refused(g, move_of(&move_soldier, ANN), why_no_playable_card);
	given_turn_of(g, ANN);
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_played(g, move_of(&move_soldier, ANN));
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_refused(g, reinforce(ANN, UNIT_I1), why_no_gold);
	assert_refused(g, move_of(&move_soldier, ANN), why_one_card_a_turn);

	given_turn_of(g, ANN);
	given_unit(g, ANN, UNIT_I1, "K", 1);
	assert_played(g, move_of(&move_soldier, ANN));
	assert_played(g, reinforce(ANN, UNIT_I1));
	assert_int_equal(unit_of(g, ANN, UNIT_I1)->strength, 2);
}

static void a12_a_soldier_with_nothing_to_buy_is_kept(void **state)
{
	struct game *g = given_war();

	given_dev_card(g, ANN, DEV_KNIGHT);
	for (int unit = 0; unit < UNITS; unit++)
		armed_state(g)->sides[ANN].units[unit].captured = true;
	assert_refused(g, move_of(&move_soldier, ANN), why_no_use_for_soldier);
}

static void a13_two_units_fill_a_hex_but_others_may_pass(void **state)
{
	struct game *g = given_war();

	given_gold(g, ANN, 2);
	given_unit(g, ANN, UNIT_I1, "F", 1);
	given_unit(g, ANN, UNIT_I2, "G", 1);
	given_unit(g, ANN, UNIT_T1, "G", 1);
	assert_refused(g, recruit(ANN, AIR, "G"), why_hex_full);
	assert_refused(g, march(ANN, UNIT_I1, "G"), why_hex_full);
	assert_played(g, march(ANN, UNIT_I1, "H"));
}

/* Its air and battleships, at sea beside its homeland. */
static void given_four_units(struct game *g, int seat)
{
	for (int unit = UNIT_A1; unit <= UNIT_B2; unit++)
		given_unit(g, seat, unit,
		           (const char *[SIDES][2]){ { "A", "B" }, { "BB", "BC" } }[seat][unit % 2],
		           1);
}

static void a30_biggest_army_takes_six_units_from_revision_2(void **state)
{
	struct game *g = given_war();
	int holder_of_five = tested_revision == 1 ? ANN : NO_SEAT;

	given_four_units(g, ANN);
	given_gold(g, ANN, 4);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_int_equal(g->awards[AWARD_ARMY], holder_of_five);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_int_equal(g->awards[AWARD_ARMY], ANN);

	given_unit(g, ANN, UNIT_I1, "AB", 1);
	given_unit(g, BO, UNIT_I1, "AB", 1);
	assert_played(g, attack(ANN, "AB"));
	assert_played(g, fire(BO, TARGET_LAND, "1"));
	assert_int_equal(g->awards[AWARD_ARMY], holder_of_five);
}

static void a30_biggest_army_takes_strictly_more_units(void **state)
{
	struct game *g = given_war();

	for (int seat = 0; seat < SIDES; seat++) {
		given_four_units(g, seat);
		given_unit(g, seat, UNIT_T1, seat == ANN ? "G" : "AW", 1);
	}
	given_unit(g, BO, UNIT_I1, "AR", 4);
	given_gold(g, ANN, 4);
	given_gold(g, BO, 4);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_int_equal(g->awards[AWARD_ARMY], NO_SEAT);
	assert_played(g, recruit(ANN, INFANTRY, "K"));
	assert_points(g, ANN, 5);

	given_turn_of(g, BO);
	assert_played(g, recruit(BO, INFANTRY, "AS"));
	assert_int_equal(g->awards[AWARD_ARMY], ANN);
	assert_played(g, recruit(BO, INFANTRY, "AS"));
	assert_points(g, BO, 5);
	assert_points(g, ANN, 3);
}

int test_economy(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a8_a_ship_costs_wood_and_sheep_and_needs_sea),
		cmocka_unit_test(a8_roads_and_ships_join_and_make_one_longest_road),
		cmocka_unit_test(a8_road_building_builds_roads_or_ships),
		cmocka_unit_test(a9_homelands_take_cities_but_no_new_settlements),
		cmocka_unit_test(a10_a_seven_gives_gold_and_discards_but_no_robber),
		cmocka_unit_test(a11_the_gold_hex_pays_gold_which_is_no_card),
		cmocka_unit_test(a12_a_unit_costs_two_gold_and_a_step_one),
		cmocka_unit_test(a12_a_new_unit_has_strength_2_and_had_1_in_revision_1),
		cmocka_unit_test(a12_a_soldier_may_come_before_the_roll_from_revision_2),
		cmocka_unit_test(a12_a_unit_arrives_on_its_own_ground_beside_a_building),
		cmocka_unit_test(a12_a_soldier_buys_a_unit_or_a_step_as_the_turns_card),
		cmocka_unit_test(a12_a_soldier_with_nothing_to_buy_is_kept),
		cmocka_unit_test(a13_two_units_fill_a_hex_but_others_may_pass),
		cmocka_unit_test(a30_biggest_army_takes_six_units_from_revision_2),
		cmocka_unit_test(a30_biggest_army_takes_strictly_more_units),
	};

	return cmocka_run_group_tests_name("economy", tests, NULL, NULL);
}
