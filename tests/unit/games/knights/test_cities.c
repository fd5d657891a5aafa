/* K1 to K14 and K38 to K40: the box, the roll, the bank, walls and improvements. */
#include "tests/unit/games/knights/given.h"

static void k1_there_are_commodities_and_no_development_cards(void **state)
{
	struct game *g = knights_turn(3, "");

	assert_cards(g, &g->bank,
	             "19 wood 19 brick 19 sheep 19 wheat 19 ore 12 paper 12 cloth 12 coin");
	given_cards(g, ANN, "sheep wheat ore coin");
	given_cards(g, BO, "wood");
	assert_refused(g, buy(ANN, DEV_KNIGHT), why_not_in_these_rules);
	assert_played(g, trade(g, ANN, BO, "coin", "wood"));
	assert_hand(g, BO, "coin");
}

static void k2_each_has_two_knights_of_a_strength_and_each_deck_eighteen_cards(void **state)
{
	struct game *g = knights_turn(2, "");

	given_roads(g, ANN, PATH(12, 17, 23));
	given_knight(g, ANN, 12, 1, false);
	given_knight(g, ANN, 17, 1, false);
	given_cards(g, ANN, "sheep ore");
	assert_refused(g, at(&move_new_knight, ANN, 23), why_out_of_pieces);
	for (int deck = 0; deck < TRACKS; deck++)
		assert_int_equal(progress_deck_size(g, deck), 18);
}

static void k3_the_second_draft_piece_is_a_city_that_yields_resources(void **state)
{
	struct game *g = given_game(2, "rules=knights board=beginner");

	assert_played(g, settle(ANN, 12));
	assert_played(g, road(g, ANN, 12, 17));
	assert_played(g, settle(BO, 14));
	assert_played(g, road(g, BO, 14, 19));
	assert_played(g, settle(BO, 34));
	assert_int_equal(g->corners[34].type, PIECE_CITY);
	assert_hand(g, BO, "2 wood ore");
	assert_played(g, road(g, BO, 34, 39));
	assert_played(g, settle(ANN, 45));
	assert_played(g, road(g, ANN, 45, 49));
	assert_ptr_equal(game_duty(g, ANN), &duty_roll);
	assert_points(g, ANN, 3);
}

static void k4_a_roller_who_draws_the_winning_point_ends_the_roll(void **state)
{
	struct game *g = knights_roll_due(2, "points=5");

	given_city(g, ANN, 12);
	given_city(g, ANN, 45);
	given_level(g, ANN, SCIENCE, 1);
	assert_played(g, roll3(ANN, 5, 1, SCIENCE));
	assert_played(g, of_card(&move_draw, ANN, CARD_PRINTER));
	assert_int_equal(g->winner, ANN);
	assert_hand(g, ANN, "");
}

static void k5_the_event_die_has_three_ships_and_three_gates(void **state)
{
	struct game *g = knights_roll_due(2, "");
	struct quick_chance dice = quick_chance(1);
	int seen[FACES] = { 0 };

	for (int i = 0; i < 6000; i++) {
		struct move m = move_of(&move_roll, ANN);

		game_draw(g, &m, &dice.chance);
		seen[m.face]++;
	}
	for (int track = 0; track < TRACKS; track++)
		assert_in_range(seen[track], 900, 1100);
	assert_in_range(seen[FACE_SHIP], 2850, 3150);
	assert_refused(g, roll(ANN, 1, 2), why_impossible_chance);
}

static void k6_the_event_is_settled_before_production(void **state)
{
	struct game *g = knights_roll_due(2, "");

	given_city(g, BO, 12);
	given_level(g, BO, TRADE, 1);
	assert_played(g, roll3(ANN, 4, 2, TRADE));
	assert_hand(g, BO, "");
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, of_card(&move_draw, BO, CARD_MERCHANT));
	assert_hand(g, BO, "2 brick");
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void k7_a_city_gets_a_commodity_and_each_kind_runs_short_alone(void **state)
{
	struct game *g = knights_roll_due(3, "");

	given_city(g, ANN, 34);
	given_city(g, BO, 38);
	given_city(g, CY, 26);
	given_cards(g, CY, "11 paper");
	assert_played(g, roll3(ANN, 4, 4, FACE_SHIP));
	assert_hand(g, ANN, "wood");
	assert_hand(g, BO, "wood");
	assert_hand(g, CY, "ore coin 11 paper");
}

static void k8_walls_raise_the_limit_and_a_seven_robs_only_after_the_first_attack(void **state)
{
	struct game *g = knights_turn(2, "");

	given_city(g, ANN, 12);
	given_cards(g, ANN, "2 brick 9 wood");
	given_cards(g, BO, "4 coin 4 ore");
	assert_played(g, at(&move_wall, ANN, 12));
	given_turn_of(g, BO);
	g->rolled = false;
	assert_played(g, roll3(BO, 3, 4, FACE_SHIP));
	assert_null(game_duty(g, ANN));
	assert_played(g, discard(g, BO, "4 coin"));
	assert_played(g, end(BO));

	given_barbarians_due(g);
	assert_played(g, roll3(ANN, 3, 4, FACE_SHIP));
	assert_played(g, at(&move_lose_city, ANN, 12));
	assert_played(g, discard(g, ANN, "4 wood"));
	assert_ptr_equal(game_duty(g, ANN), &duty_robber);
}

static void k9_a_special_harbor_takes_no_commodity_but_may_give_one(void **state)
{
	struct game *g = knights_turn(2, "");

	given_settlement(g, ANN, 10);
	given_cards(g, ANN, "2 ore 4 coin 3 paper");
	assert_refused(g, bank(g, ANN, "2 coin", "wood"), why_wrong_rate);
	assert_played(g, bank(g, ANN, "2 ore", "cloth"));
	assert_refused(g, bank(g, ANN, "4 coin", "coin"), why_same_kind);
	assert_played(g, bank(g, ANN, "4 coin", "wood"));
	given_settlement(g, ANN, 0);
	assert_played(g, bank(g, ANN, "3 paper", "coin"));
	assert_hand(g, ANN, "wood cloth coin");
}

static void k10_a_city_takes_one_wall_and_a_player_has_three(void **state)
{
	struct game *g = knights_turn(2, "points=20");

	given_settlement(g, ANN, 45);
	given_cards(g, ANN, "10 brick");
	assert_refused(g, at(&move_wall, ANN, 45), why_no_city_there);
	for (int corner = 12; corner < 15; corner++) {
		given_city(g, ANN, corner);
		assert_played(g, at(&move_wall, ANN, corner));
	}
	assert_refused(g, at(&move_wall, ANN, 12), why_walled);
	given_city(g, ANN, 34);
	assert_refused(g, at(&move_wall, ANN, 34), why_out_of_walls);
	assert_hand(g, ANN, "4 brick");
}

static void k11_a_level_costs_its_number_and_needs_a_city(void **state)
{
	struct game *g = knights_turn(2, "");

	given_cards(g, ANN, "6 cloth 2 coin");
	assert_refused(g, of_track(&move_improve, ANN, TRADE), why_needs_city);
	given_city(g, ANN, 12);
	assert_refused(g, bank(g, ANN, "2 coin", "wood"), why_wrong_rate);
	for (int level = 1; level <= 3; level++)
		assert_played(g, of_track(&move_improve, ANN, TRADE));
	assert_refused(g, of_track(&move_improve, ANN, TRADE), why_cannot_pay);
	assert_played(g, bank(g, ANN, "2 coin", "wood"));
	given_level(g, ANN, SCIENCE, 5);
	assert_refused(g, of_track(&move_improve, ANN, SCIENCE), why_top_level);
}

static void k12_an_aqueduct_pays_whom_the_roll_did_not(void **state)
{
	struct game *g = knights_roll_due(3, "");

	given_settlement(g, ANN, 12);
	for (int seat = ANN; seat <= CY; seat++)
		given_level(g, seat, SCIENCE, 3);
	assert_played(g, roll3(ANN, 3, 3, FACE_SHIP));
	assert_null(game_duty(g, ANN));
	assert_refused(g, of_kind(&move_aqueduct, BO, KIND_COIN), why_resource_needed);
	assert_played(g, of_kind(&move_aqueduct, BO, ORE));
	assert_played(g, of_kind(&move_aqueduct, CY, WOOD));
	assert_hand(g, BO, "ore");
	assert_played(g, end(ANN));
	assert_played(g, roll3(BO, 3, 4, FACE_SHIP));
	assert_ptr_equal(game_duty(g, BO), &duty_act);
}

static void k12_an_aqueduct_is_skipped_once_the_bank_has_no_resource(void **state)
{
	struct game *g = knights_roll_due(3, "");

	given_cards(g, ANN, "19 wood 19 brick 19 sheep 19 wheat 18 ore");
	given_level(g, BO, SCIENCE, 3);
	given_level(g, CY, SCIENCE, 3);
	assert_played(g, roll3(ANN, 3, 3, FACE_SHIP));
	assert_played(g, of_kind(&move_aqueduct, CY, ORE));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void buy_next_level(struct game *g, int seat, enum track track)
{
	struct cards price = price_of_level(g, seat, track);

	cards_move(&g->bank, &g->players[seat].hand, price);
	assert_played(g, of_track(&move_improve, seat, track));
}

static void k13_level_four_wins_a_metropolis_and_level_five_takes_it_for_good(void **state)
{
	struct game *g = knights_turn(2, "");

	given_city(g, ANN, 12);
	given_city(g, BO, 45);
	given_level(g, ANN, SCIENCE, 3);
	given_level(g, BO, SCIENCE, 3);
	buy_next_level(g, ANN, SCIENCE);
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, at(&move_metropolis, ANN, 12));
	assert_points(g, ANN, 4);
	given_turn_of(g, BO);
	buy_next_level(g, BO, SCIENCE);
	assert_ptr_equal(game_duty(g, BO), &duty_act);
	buy_next_level(g, BO, SCIENCE);
	assert_played(g, at(&move_metropolis, BO, 45));
	given_turn_of(g, ANN);
	buy_next_level(g, ANN, SCIENCE);
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
	assert_points(g, ANN, 2);
	assert_points(g, BO, 4);
}

static void k14_the_top_levels_need_a_city_without_a_metropolis_but_for_its_holder(void **state)
{
	struct game *g = knights_turn(2, "");

	given_city(g, ANN, 12);
	given_level(g, ANN, SCIENCE, 3);
	given_level(g, ANN, TRADE, 3);
	buy_next_level(g, ANN, SCIENCE);
	assert_played(g, at(&move_metropolis, ANN, 12));
	given_cards(g, ANN, "4 cloth");
	assert_refused(g, of_track(&move_improve, ANN, TRADE), why_needs_plain_city);
	buy_next_level(g, ANN, SCIENCE);
}

static void k38_five_or_six_have_eighteen_of_each_commodity(void **state)
{
	struct game *g = knights_turn(5, "");

	assert_int_equal(g->board.hex_count, 30);
	assert_cards(g, &g->bank,
	             "24 wood 24 brick 24 sheep 24 wheat 24 ore 18 paper 18 cloth 18 coin");
	assert_int_equal(game_points_to_win(g), 13);
}

static void k39_a_special_step_builds_but_uses_no_knight_and_no_card(void **state)
{
	struct game *g = knights_turn(5, "");

	given_city(g, BO, 0);
	given_roads(g, BO, PATH(0, 4, 1));
	given_cards(g, BO, "3 sheep 3 ore wheat 2 brick coin");
	given_progress(g, BO, CARD_WARLORD);
	assert_played(g, move_of(&move_special, BO));
	assert_played(g, end(ANN));
	assert_played(g, at(&move_new_knight, BO, 4));
	assert_played(g, at(&move_promote, BO, 4));
	assert_refused(g, bare(&move_warlord, BO), why_only_building);
	assert_played(g, at(&move_activate, BO, 4));
	assert_played(g, at(&move_wall, BO, 0));
	assert_played(g, of_track(&move_improve, BO, POLITICS));
	assert_refused(g, ride(BO, 4, 1), why_only_building);
	assert_played(g, end(BO));
	g->rolled = true;
	assert_played(g, ride(BO, 4, 1));
}

static void k39_a_paired_turn_plays_any_card_but_the_alchemist(void **state)
{
	struct game *g = knights_turn(5, "extra-turn=paired");
	struct move alchemist = roll3(DI, 1, 1, FACE_SHIP);

	given_progress(g, DI, CARD_ALCHEMIST);
	given_progress(g, DI, CARD_FLEET);
	assert_played(g, end(ANN));
	alchemist.rule = &move_alchemist;
	assert_refused(g, alchemist, why_already_rolled);
	assert_played(g, of_kind(&move_fleet, DI, ORE));
}

static void k40_the_options_apply_to_the_new_rules(void **state)
{
	struct game *g = knights_turn(2, "trading=before-build hand-limit=9 robber=friendly");

	given_city(g, ANN, 12);
	given_city(g, BO, 45);
	given_settlement(g, BO, 14);
	given_cards(g, ANN, "2 brick 4 wood");
	assert_played(g, at(&move_wall, ANN, 12));
	assert_int_equal(game_hand_limit(g, ANN), 11);
	assert_refused(g, bank(g, ANN, "4 wood", "ore"), why_trading_closed);
	state_of(g)->attacked = true;
	given_progress(g, ANN, CARD_BISHOP);
	assert_refused(g, on_hex(&move_bishop, ANN, hex_with(g, "wheat", 6)), why_robber_friendly);
}

int test_cities(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(k1_there_are_commodities_and_no_development_cards),
		cmocka_unit_test(
			k2_each_has_two_knights_of_a_strength_and_each_deck_eighteen_cards),
		cmocka_unit_test(k3_the_second_draft_piece_is_a_city_that_yields_resources),
		cmocka_unit_test(k4_a_roller_who_draws_the_winning_point_ends_the_roll),
		cmocka_unit_test(k5_the_event_die_has_three_ships_and_three_gates),
		cmocka_unit_test(k6_the_event_is_settled_before_production),
		cmocka_unit_test(k7_a_city_gets_a_commodity_and_each_kind_runs_short_alone),
		cmocka_unit_test(
			k8_walls_raise_the_limit_and_a_seven_robs_only_after_the_first_attack),
		cmocka_unit_test(k9_a_special_harbor_takes_no_commodity_but_may_give_one),
		cmocka_unit_test(k10_a_city_takes_one_wall_and_a_player_has_three),
		cmocka_unit_test(k11_a_level_costs_its_number_and_needs_a_city),
		cmocka_unit_test(k12_an_aqueduct_pays_whom_the_roll_did_not),
		cmocka_unit_test(k12_an_aqueduct_is_skipped_once_the_bank_has_no_resource),
		cmocka_unit_test(k13_level_four_wins_a_metropolis_and_level_five_takes_it_for_good),
		cmocka_unit_test(
			k14_the_top_levels_need_a_city_without_a_metropolis_but_for_its_holder),
		cmocka_unit_test(k38_five_or_six_have_eighteen_of_each_commodity),
		cmocka_unit_test(k39_a_special_step_builds_but_uses_no_knight_and_no_card),
		cmocka_unit_test(k39_a_paired_turn_plays_any_card_but_the_alchemist),
		cmocka_unit_test(k40_the_options_apply_to_the_new_rules),
	};

	return cmocka_run_group_tests_name("cities", tests, NULL, NULL);
}
