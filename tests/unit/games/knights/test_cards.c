/* K33 to K37: each progress card. */
#include "tests/unit/games/knights/given.h"

/* Ann has the card and a city at 12, on ore 10, wheat 12 and brick 6. */
static struct game *given_card(int card)
{
	struct game *g = knights_turn(3, "");

	given_city(g, ANN, 12);
	given_progress(g, ANN, card);
	return g;
}

static struct move cards_move_of(const struct game *g, const struct move_rule *rule, int seat,
                                 const char *cards)
{
	return rule == &move_take ? exchange(g, rule, seat, "", cards)
	                          : exchange(g, rule, seat, cards, "");
}

static void k33_the_alchemist_names_two_dice_and_uses_no_card_of_the_dice_deck(void **state)
{
	struct game *g = given_card(CARD_ALCHEMIST);
	struct move m = roll3(ANN, 4, 6, FACE_SHIP);

	m.rule = &move_alchemist;
	assert_refused(g, m, why_already_rolled);
	g->rolled = false;
	g->options.dice = DICE_DECK;
	assert_played(g, m);
	assert_hand(g, ANN, "ore coin");
	assert_int_equal(knights_state(g)->barbarian_steps, 1);
	for (int outcome = 0; outcome < DICE_OUTCOMES; outcome++)
		assert_false(g->dice_drawn[outcome]);
}

static void k33_the_crane_saves_one_commodity(void **state)
{
	struct game *g = given_card(CARD_CRANE);

	given_progress(g, ANN, CARD_CRANE);
	assert_played(g, of_track(&move_crane, ANN, TRADE));
	assert_false(g->built);
	assert_refused(g, of_track(&move_crane, ANN, TRADE), why_cannot_pay);
	given_cards(g, ANN, "cloth");
	assert_played(g, of_track(&move_crane, ANN, TRADE));
	assert_int_equal(domain_of(g, ANN)->levels[TRADE], 2);
}

static void k33_the_engineer_builds_a_wall(void **state)
{
	struct game *g = given_card(CARD_ENGINEER);

	assert_played(g, at(&move_engineer, ANN, 12));
	assert_true(has_wall(g, 12));
}

static struct move swap(const struct game *g, const char *one, int number, const char *other,
                        int other_number)
{
	struct move m = on_hex(&move_inventor, ANN, hex_with(g, one, number));

	KNIGHTS_MOVE(&m)->second_hex = hex_with(g, other, other_number);
	return m;
}

static void k33_the_inventor_swaps_two_middling_tokens(void **state)
{
	struct game *g = given_card(CARD_INVENTOR);

	assert_refused(g, swap(g, "ore", 10, "brick", 6), why_wrong_tokens);
	assert_refused(g, swap(g, "ore", 10, "wheat", 12), why_wrong_tokens);
	assert_refused(g, swap(g, "ore", 10, "brick", 10), why_wrong_tokens);
	assert_played(g, swap(g, "ore", 10, "wood", 9));
	assert_int_equal(hex_with(g, "ore", 9), 0);
	assert_int_equal(hex_with(g, "wood", 10), 2);
}

static void k33_irrigation_and_mining_pay_two_for_each_hex(void **state)
{
	struct game *g = given_card(CARD_IRRIGATION);

	given_settlement(g, ANN, 22);
	assert_played(g, bare(&move_irrigation, ANN));
	assert_hand(g, ANN, "4 wheat");
	given_progress(g, ANN, CARD_MINING);
	given_progress(g, ANN, CARD_MINING);
	given_cards(g, BO, "18 ore");
	assert_played(g, bare(&move_mining, ANN));
	assert_hand(g, ANN, "4 wheat ore");
	assert_refused(g, bare(&move_mining, ANN), why_no_effect);
}

static void k33_medicine_makes_a_city_cheap(void **state)
{
	struct game *g = given_card(CARD_MEDICINE);

	given_settlement(g, ANN, 45);
	assert_refused(g, at(&move_medicine, ANN, 45), why_cannot_pay);
	given_cards(g, ANN, "wheat 2 ore");
	assert_refused(g, at(&move_medicine, ANN, 12), why_no_settlement_there);
	assert_played(g, at(&move_medicine, ANN, 45));
	assert_points(g, ANN, 4);
	assert_hand(g, ANN, "");
}

static void k33_the_printer_and_the_constitution_are_a_point_each(void **state)
{
	struct game *g = given_card(CARD_PRINTER);

	given_progress(g, ANN, CARD_CONSTITUTION);
	assert_points(g, ANN, 4);
	assert_int_equal(progress_count(g, ANN), 0);
}

static void k33_road_building_gives_two_roads(void **state)
{
	struct game *g = given_card(CARD_ROADS);

	assert_played(g, bare(&move_road_building, ANN));
	assert_played(g, road(g, ANN, 12, 17));
	assert_played(g, road(g, ANN, 17, 23));
	assert_refused(g, road(g, ANN, 23, 29), why_cannot_pay);
}

static void k33_the_smith_promotes_one_or_two(void **state)
{
	struct game *g = given_card(CARD_SMITH);

	given_progress(g, ANN, CARD_SMITH);
	given_level(g, ANN, POLITICS, 3);
	given_knight(g, ANN, 17, 1, false);
	given_knight(g, ANN, 8, 1, false);
	given_knight(g, ANN, 7, 2, false);
	assert_played(g, at(&move_smith, ANN, 17));
	assert_refused(g, at(&move_promote, ANN, 8), why_out_of_pieces);
	assert_played(g, bare(&move_pass, ANN));
	assert_played(g, at(&move_smith, ANN, 7));
	assert_played(g, at(&move_promote, ANN, 8));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static struct move visit(int other, int kind)
{
	struct move m = against(&move_visit, ANN, other);

	m.kind = kind;
	return m;
}

static void k34_the_commercial_harbor_swaps_once_with_each_opponent(void **state)
{
	struct game *g = given_card(CARD_HARBOR);
	struct view view;

	g->options.deals = false;
	given_cards(g, ANN, "2 wood paper");
	given_cards(g, BO, "coin ore");
	assert_refused(g, visit(BO, WOOD), why_no_visit_left);
	assert_played(g, bare(&move_harbor, ANN));
	assert_refused(g, visit(BO, KIND_PAPER), why_resource_needed);
	assert_played(g, visit(BO, WOOD));
	game_view(g, BO, &view);
	assert_int_equal(cards_total(&knights_state(&view.known)->shown), 0);
	assert_refused(g, cards_move_of(g, &move_give, BO, "ore"), why_commodity_needed);
	assert_played(g, cards_move_of(g, &move_give, BO, "coin"));
	assert_played(g, visit(CY, WOOD));
	assert_refused(g, visit(CY, WOOD), why_no_visit_left);
	assert_hand(g, ANN, "wood paper coin");
	assert_hand(g, BO, "wood ore");
}

static void k34_the_master_merchant_shows_a_leaders_hand_to_one_seat(void **state)
{
	struct game *g = given_card(CARD_MASTER_MERCHANT);
	struct view view;

	given_city(g, BO, 45);
	given_cards(g, BO, "coin 2 ore");
	assert_refused(g, against(&move_master_merchant, ANN, BO), why_no_effect);
	given_settlement(g, BO, 34);
	assert_refused(g, against(&move_master_merchant, ANN, CY), why_wrong_victim);
	assert_played(g, against(&move_master_merchant, ANN, BO));
	game_view(g, ANN, &view);
	assert_cards(g, &knights_state(&view.known)->shown, "coin 2 ore");
	game_view(g, CY, &view);
	assert_cards(g, &knights_state(&view.known)->shown, "");
	assert_refused(g, cards_move_of(g, &move_take, ANN, "2 coin"), why_not_shown);
	assert_refused(g, cards_move_of(g, &move_take, ANN, "coin"), why_wrong_count);
	assert_played(g, cards_move_of(g, &move_take, ANN, "coin ore"));
	assert_hand(g, BO, "ore");
	assert_int_equal(event_for(last_event(&event_gave), CY).facts.kind, NO_KIND);
}

static void k34_k36_the_merchant_gives_a_point_and_a_rate_until_another_takes_it(void **state)
{
	struct game *g = given_card(CARD_MERCHANT);
	hex_id ore = hex_with(g, "ore", 10);

	given_progress(g, ANN, CARD_MERCHANT);
	assert_refused(g, on_hex(&move_merchant, ANN, hex_with(g, "wood", 9)),
	               why_wrong_merchant_hex);
	assert_played(g, on_hex(&move_merchant, ANN, ore));
	assert_refused(g, on_hex(&move_merchant, ANN, ore), why_no_effect);
	assert_points(g, ANN, 3);
	assert_int_equal(game_bank_rate(g, ANN, ORE), 2);
	assert_int_equal(game_bank_rate(g, ANN, KIND_COIN), 4);
	given_settlement(g, BO, 30);
	given_progress(g, BO, CARD_MERCHANT);
	given_turn_of(g, BO);
	assert_played(g, on_hex(&move_merchant, BO, hex_with(g, "desert", 0)));
	assert_points(g, ANN, 2);
	assert_points(g, BO, 2);
	assert_int_equal(game_bank_rate(g, ANN, ORE), 4);
}

static void k34_the_merchant_fleet_lasts_for_the_turn(void **state)
{
	struct game *g = given_card(CARD_FLEET);

	given_cards(g, ANN, "6 coin");
	assert_played(g, of_kind(&move_fleet, ANN, KIND_COIN));
	assert_played(g, bank(g, ANN, "4 coin", "wood paper"));
	given_turn_of(g, ANN);
	assert_refused(g, bank(g, ANN, "2 coin", "wood"), why_wrong_rate);
}

static void k34_the_monopolies_take_two_resources_or_one_commodity_from_each(void **state)
{
	struct game *g = given_card(CARD_RESOURCE_MONOPOLY);

	given_progress(g, ANN, CARD_TRADE_MONOPOLY);
	given_cards(g, BO, "3 ore 2 coin");
	given_cards(g, CY, "ore");
	assert_refused(g, of_kind(&move_resource_monopoly, ANN, KIND_COIN), why_resource_needed);
	assert_refused(g, of_kind(&move_trade_monopoly, ANN, ORE), why_commodity_needed);
	assert_played(g, of_kind(&move_resource_monopoly, ANN, ORE));
	assert_played(g, of_kind(&move_trade_monopoly, ANN, KIND_COIN));
	assert_hand(g, ANN, "3 ore coin");
}

static void k35_the_bishop_robs_everyone_at_the_hex(void **state)
{
	struct game *g = given_card(CARD_BISHOP);
	struct move m = on_hex(&move_bishop, ANN, hex_with(g, "wheat", 6));

	given_settlement(g, BO, 45);
	given_settlement(g, CY, 44);
	given_cards(g, BO, "ore");
	given_cards(g, CY, "2 cloth");
	assert_refused(g, m, why_before_first_attack);
	state_of(g)->attacked = true;
	KNIGHTS_MOVE(&m)->stolen[BO] = ORE;
	assert_refused(g, m, why_impossible_chance);
	KNIGHTS_MOVE(&m)->stolen[CY] = KIND_CLOTH;
	assert_played(g, m);
	assert_hand(g, ANN, "ore cloth");
}

static void k35_a_deserter_is_replaced_by_a_knight_that_may_act_at_once(void **state)
{
	struct game *g = given_card(CARD_DESERTER);
	struct move place = at(&move_new_knight, ANN, 17);

	given_roads(g, ANN, PATH(12, 17, 23));
	assert_refused(g, against(&move_deserter, ANN, BO), why_no_effect);
	given_knight(g, BO, 45, 2, true);
	assert_played(g, against(&move_deserter, ANN, BO));
	assert_played(g, at(&move_desert, BO, 45));
	KNIGHTS_MOVE(&place)->strength = 3;
	assert_refused(g, place, why_wrong_strength);
	KNIGHTS_MOVE(&place)->strength = 2;
	assert_played(g, place);
	assert_played(g, ride(ANN, 17, 23));
	assert_int_equal(knight_strength(g, 23), 2);
	assert_int_equal(knight_count(g, BO), 0);
}

static void k35_the_diplomat_moves_an_own_road_before_the_award_is_decided(void **state)
{
	struct game *g = given_card(CARD_DIPLOMAT);

	given_roads(g, ANN, PATH(12, 17, 23, 29, 35));
	given_built(g, road(g, ANN, 35, 40));
	assert_played(g, on_edge(g, &move_diplomat, ANN, 35, 40));
	assert_int_equal(g->awards[AWARD_ROUTE], ANN);
	assert_refused(g, road(g, ANN, 35, 40), why_same_edge);
	assert_played(g, road(g, ANN, 35, 30));
	assert_null(last_event(&event_award_taken));
	given_progress(g, ANN, CARD_DIPLOMAT);
	assert_played(g, on_edge(g, &move_diplomat, ANN, 35, 30));
	assert_played(g, bare(&move_pass, ANN));
	assert_int_equal(g->awards[AWARD_ROUTE], NO_SEAT);
}

static void k35_intrigue_drives_off_a_knight_on_ones_road(void **state)
{
	struct game *g = given_card(CARD_INTRIGUE);

	given_roads(g, BO, PATH(17, 23));
	given_knight(g, BO, 17, 3, false);
	assert_refused(g, at(&move_intrigue, ANN, 17), why_no_effect);
	given_roads(g, ANN, PATH(12, 17));
	assert_played(g, at(&move_intrigue, ANN, 17));
	assert_refused(g, at(&move_knight_retreat, BO, 17), why_out_of_reach);
	assert_played(g, at(&move_knight_retreat, BO, 23));
	assert_int_equal(g->corners[17].type, PIECE_NONE);
}

static void k35_the_saboteur_halves_the_hands_of_those_who_are_level_or_ahead(void **state)
{
	struct game *g = given_card(CARD_SABOTEUR);

	given_city(g, BO, 45);
	given_cards(g, CY, "6 wood");
	given_cards(g, BO, "ore");
	assert_refused(g, bare(&move_saboteur, ANN), why_no_effect);
	given_cards(g, BO, "4 ore");
	assert_played(g, bare(&move_saboteur, ANN));
	assert_played(g, discard(g, BO, "2 ore"));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void k35_the_spy_alone_sees_the_cards_and_may_take_one(void **state)
{
	struct game *g = given_card(CARD_SPY);
	struct view view;

	given_progress(g, BO, CARD_PRINTER);
	assert_refused(g, against(&move_spy, ANN, BO), why_no_effect);
	given_progress(g, BO, CARD_SPY);
	given_progress(g, BO, CARD_MINING);
	assert_played(g, against(&move_spy, ANN, BO));
	game_view(g, ANN, &view);
	assert_true(is_in_hand(&view.known, BO, CARD_MINING));
	game_view(g, CY, &view);
	assert_false(is_in_hand(&view.known, BO, CARD_MINING));
	assert_refused(g, of_card(&move_take_card, ANN, CARD_PRINTER), why_not_shown);
	assert_played(g, of_card(&move_take_card, ANN, CARD_SPY));
	game_view(g, ANN, &view);
	assert_false(is_in_hand(&view.known, BO, CARD_MINING));
	assert_played(g, against(&move_spy, ANN, BO));
	assert_played(g, bare(&move_pass, ANN));
}

static void k35_the_warlord_activates_all_but_they_cannot_act_yet(void **state)
{
	struct game *g = given_card(CARD_WARLORD);

	given_roads(g, ANN, PATH(8, 12, 17, 23));
	given_knight(g, ANN, 17, 1, true);
	assert_refused(g, bare(&move_warlord, ANN), why_no_effect);
	given_knight(g, ANN, 8, 2, false);
	assert_played(g, bare(&move_warlord, ANN));
	assert_int_equal(defence_of(g, ANN), 3);
	assert_refused(g, ride(ANN, 8, 23), why_just_activated);
	assert_played(g, ride(ANN, 17, 23));
}

static void k35_a_wedding_gets_two_cards_from_each_who_leads(void **state)
{
	struct game *g = given_card(CARD_WEDDING);

	given_cards(g, BO, "3 ore");
	given_cards(g, CY, "coin");
	given_city(g, BO, 45);
	given_city(g, CY, 34);
	assert_refused(g, bare(&move_wedding, ANN), why_no_effect);
	given_settlement(g, BO, 20);
	given_settlement(g, CY, 27);
	assert_played(g, bare(&move_wedding, ANN));
	assert_refused(g, cards_move_of(g, &move_give, BO, "ore"), why_wrong_count);
	assert_played(g, cards_move_of(g, &move_give, BO, "2 ore"));
	assert_played(g, cards_move_of(g, &move_give, CY, "coin"));
	assert_hand(g, ANN, "2 ore coin");
}

static const struct reason *why_not_lifted(const struct game *g, corner_id one, corner_id other)
{
	struct move m = on_edge(g, &move_diplomat, ANN, one, other);

	return game_check(g, &m).why;
}

static void k37_a_road_is_open_at_a_loose_end_or_on_a_ring(void **state)
{
	struct game *g = given_card(CARD_DIPLOMAT);

	given_settlement(g, BO, 24);
	given_roads(g, BO, PATH(24, 19, 25));
	given_knight(g, CY, 25, 1, false);
	assert_null(why_not_lifted(g, 19, 25));
	assert_ptr_equal(why_not_lifted(g, 24, 19), &why_not_open);
	given_roads(g, BO, PATH(25, 31, 36, 30, 24));
	assert_null(why_not_lifted(g, 24, 19));
	assert_ptr_equal(why_not_lifted(g, 19, 25), &why_not_open);
	given_knight(g, BO, 31, 1, false);
	assert_ptr_equal(why_not_lifted(g, 24, 19), &why_not_open);
	assert_ptr_equal(why_not_lifted(g, 0, 3), &why_nothing_there);
}

int test_cards(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			k33_the_alchemist_names_two_dice_and_uses_no_card_of_the_dice_deck),
		cmocka_unit_test(k33_the_crane_saves_one_commodity),
		cmocka_unit_test(k33_the_engineer_builds_a_wall),
		cmocka_unit_test(k33_the_inventor_swaps_two_middling_tokens),
		cmocka_unit_test(k33_irrigation_and_mining_pay_two_for_each_hex),
		cmocka_unit_test(k33_medicine_makes_a_city_cheap),
		cmocka_unit_test(k33_the_printer_and_the_constitution_are_a_point_each),
		cmocka_unit_test(k33_road_building_gives_two_roads),
		cmocka_unit_test(k33_the_smith_promotes_one_or_two),
		cmocka_unit_test(k34_the_commercial_harbor_swaps_once_with_each_opponent),
		cmocka_unit_test(k34_the_master_merchant_shows_a_leaders_hand_to_one_seat),
		cmocka_unit_test(
			k34_k36_the_merchant_gives_a_point_and_a_rate_until_another_takes_it),
		cmocka_unit_test(k34_the_merchant_fleet_lasts_for_the_turn),
		cmocka_unit_test(k34_the_monopolies_take_two_resources_or_one_commodity_from_each),
		cmocka_unit_test(k35_the_bishop_robs_everyone_at_the_hex),
		cmocka_unit_test(k35_a_deserter_is_replaced_by_a_knight_that_may_act_at_once),
		cmocka_unit_test(k35_the_diplomat_moves_an_own_road_before_the_award_is_decided),
		cmocka_unit_test(k35_intrigue_drives_off_a_knight_on_ones_road),
		cmocka_unit_test(k35_the_saboteur_halves_the_hands_of_those_who_are_level_or_ahead),
		cmocka_unit_test(k35_the_spy_alone_sees_the_cards_and_may_take_one),
		cmocka_unit_test(k35_the_warlord_activates_all_but_they_cannot_act_yet),
		cmocka_unit_test(k35_a_wedding_gets_two_cards_from_each_who_leads),
		cmocka_unit_test(k37_a_road_is_open_at_a_loose_end_or_on_a_ring),
	};

	return cmocka_run_group_tests_name("cards", tests, NULL, NULL);
}
