/* C6 to C9, C24 and C26: the draft, the turn, production, sevens and extra turns. */
#include "engine/games/classic/classic.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static void c6_the_draft_goes_there_and_back_and_the_second_settlement_pays(void **state)
{
	struct game *g = given_game(2, "");

	assert_int_equal(count_legal(g, ANN, &move_settle), 54);
	assert_refused(g, settle(BO, 12), why_not_your_turn);
	assert_played(g, settle(ANN, 12));
	assert_refused(g, settle(ANN, 14), why_owed_first);
	assert_played(g, road(g, ANN, 12, 17));
	assert_played(g, settle(BO, 14));
	assert_played(g, road(g, BO, 14, 19));
	assert_hand(g, BO, "");

	assert_played(g, settle(BO, 29));
	assert_hand(g, BO, "wood ore");
	assert_refused(g, road(g, BO, 14, 9), why_not_at_new_settlement);
	assert_played(g, road(g, BO, 29, 35));
	assert_played(g, settle(ANN, 45));
	assert_hand(g, ANN, "2 wheat sheep");
	assert_played(g, road(g, ANN, 45, 49));
	assert_ptr_equal(game_duty(g, ANN), &duty_roll);
	assert_int_equal(g->turn_number, 1);
}

static void c7_a_turn_is_one_roll_then_anything_then_the_end(void **state)
{
	struct game *g = given_roll_due(3, "");

	given_cards(g, ANN, "4 wood");
	assert_refused(g, bank(g, ANN, "4 wood", "ore"), why_roll_first);
	assert_refused(g, end(ANN), why_roll_first);
	assert_int_equal(assert_refused(g, roll(BO, 1, 2), why_not_your_turn).other, ANN);
	assert_refused(g, roll(ANN, 0, 7), why_impossible_chance);
	assert_played(g, roll(ANN, 1, 2));
	assert_refused(g, roll(ANN, 1, 2), why_already_rolled);
	assert_played(g, bank(g, ANN, "4 wood", "ore"));
	assert_played(g, end(ANN));
	assert_ptr_equal(game_duty(g, BO), &duty_roll);
	assert_null(game_duty(g, ANN));
}

static void c8_a_roll_pays_settlements_and_cities_but_not_under_the_robber(void **state)
{
	struct game *g = given_roll_due(3, "");

	given_settlement(g, ANN, 12);
	given_city(g, BO, 18);
	given_city(g, CY, 45);
	g->robber = hex_with(g, "wheat", 6);
	assert_played(g, roll(ANN, 3, 3));
	assert_hand(g, ANN, "brick");
	assert_hand(g, BO, "2 brick");
	assert_hand(g, CY, "");
	assert_cards(g, &last_event(&event_blocked)->facts.get, "2 wheat");
}

static void c8_a_short_bank_pays_only_a_lone_claimant(void **state)
{
	struct game *g = given_roll_due(3, "");

	given_settlement(g, ANN, 12);
	given_city(g, BO, 18);
	given_city(g, BO, 45);
	given_cards(g, CY, "17 brick 18 wheat");
	assert_played(g, roll(ANN, 3, 3));
	assert_hand(g, ANN, "");
	assert_hand(g, BO, "wheat");
	assert_int_equal(last_event(&event_bank_short)->facts.kind, BRICK);
}

static void c9_on_a_seven_large_hands_are_halved_in_any_order_before_the_robber(void **state)
{
	struct game *g = given_roll_due(3, "");

	given_cards(g, ANN, "9 wood");
	given_cards(g, BO, "7 ore");
	given_cards(g, CY, "4 sheep 4 wheat");
	assert_played(g, roll(ANN, 3, 4));
	assert_refused(g, discard(g, BO, "3 ore"), why_nothing_owed);
	assert_int_equal(assert_refused(g, discard(g, ANN, "5 wood"), why_wrong_discard).count, 4);
	assert_refused(g, discard(g, ANN, "4 ore"), why_cannot_pay);
	assert_played(g, discard(g, ANN, "4 wood"));
	assert_int_equal(assert_refused(g, rob(ANN, 0, NO_SEAT, NO_KIND), why_owed_first).other,
	                 CY);
	assert_played(g, discard(g, CY, "sheep 3 wheat"));
	assert_hand(g, CY, "3 sheep wheat");
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, rob(ANN, 0, NO_SEAT, NO_KIND));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static struct game *given_robber_due(const char *options)
{
	struct game *g = given_roll_due(4, options);

	given_settlement(g, ANN, 0);
	given_settlement(g, BO, 8);
	given_settlement(g, CY, 7);
	given_cards(g, BO, "ore");
	assert_played(g, roll(ANN, 3, 4));
	return g;
}

static void c9_the_robber_moves_and_takes_a_card_from_an_opponent_there(void **state)
{
	struct game *g = given_robber_due("");

	assert_refused(g, rob(ANN, g->robber, NO_SEAT, NO_KIND), why_robber_must_move);
	assert_refused(g, rob(ANN, NO_HEX, NO_SEAT, NO_KIND), why_no_such_place);
	assert_refused(g, rob(ANN, 0, NO_SEAT, NO_KIND), why_victim_needed);
	assert_refused(g, rob(ANN, 0, ANN, NO_KIND), why_not_a_victim);
	assert_refused(g, rob(ANN, 0, DI, NO_KIND), why_not_a_victim);
	assert_refused(g, rob(ANN, 0, BO, WOOD), why_impossible_chance);
	assert_refused(g, rob(ANN, 0, BO, NO_KIND), why_impossible_chance);
	assert_played(g, rob(ANN, 0, BO, ORE));
	assert_hand(g, ANN, "ore");
	assert_hand(g, BO, "");
}

static void c9_naming_an_opponent_with_no_cards_takes_nothing(void **state)
{
	struct game *g = given_robber_due("");

	assert_refused(g, rob(ANN, 0, CY, ORE), why_impossible_chance);
	assert_played(g, rob(ANN, 0, CY, NO_KIND));
	assert_hand(g, ANN, "");
}

static void c9_every_card_of_a_hand_is_as_likely_to_be_stolen(void **state)
{
	struct game *g = given_robber_due("");
	struct quick_chance dice = quick_chance(1);
	struct move theft = rob(ANN, 0, BO, NO_KIND);
	int ore = 0;

	given_cards(g, BO, "3 wood");
	for (int i = 0; i < 4000; i++) {
		assert_true(game_draw(g, &theft, &dice.chance));
		ore += theft.stolen == ORE;
	}
	assert_in_range(ore, 900, 1100);
}

static void a_friendly_robber_spares_those_who_show_two_points(void **state)
{
	struct game *g = given_robber_due("robber=friendly");

	given_dev_card(g, BO, DEV_POINT);
	given_city(g, BO, 8);
	assert_int_equal(assert_refused(g, rob(ANN, 1, BO, ORE), why_robber_friendly).other, BO);
	given_settlement(g, BO, 53);
	assert_played(g, rob(ANN, 1, BO, ORE));
}

static void a_friendly_robber_goes_anywhere_when_every_hex_is_spared(void **state)
{
	static const corner_id covering[] = { 12, 9, 25, 28 };
	struct game *g = given_roll_due(4, "robber=friendly");

	/* The board lacks seven hexes, so that four settlements can touch all the rest. */
	g->board.hex_count = 12;
	for (int i = 0; i < 4; i++)
		given_settlement(g, BO + i / 2, covering[i]);
	assert_played(g, roll(ANN, 3, 4));
	assert_int_equal(count_legal(g, ANN, &move_robber), 11);
}

static void the_hand_limit_can_be_moved_or_lifted(void **state)
{
	static const struct {
		const char *options;
		int owed;
	} cases[] = {
		{ "", 4 }, { "hand-limit=8", 4 }, { "hand-limit=9", 0 }, { "hand-limit=off", 0 }
	};

	for (int i = 0; i < 4; i++) {
		struct game *g = given_roll_due(2, cases[i].options);

		given_cards(g, BO, "9 wood");
		assert_played(g, roll(ANN, 3, 4));
		assert_int_equal(game_discard_owed(g, BO), cases[i].owed);
	}
}

static void a_dice_deck_repeats_no_roll_until_five_are_left(void **state)
{
	struct game *g = given_roll_due(2, "dice=deck");
	struct quick_chance dice = quick_chance(1);
	bool seen[7][7] = { [6][6] = true };

	assert_played(g, roll(ANN, 6, 6));
	for (int drawn = 1; drawn < 31; drawn++) {
		struct move m = roll(ANN, 0, 0);

		g->rolled = false;
		assert_refused(g, roll(ANN, 6, 6), why_impossible_chance);
		game_draw(g, &m, &dice.chance);
		assert_false(seen[m.dice[0]][m.dice[1]]);
		seen[m.dice[0]][m.dice[1]] = true;
		assert_played(g, m);
		if (game_duty(g, ANN) == &duty_robber)
			assert_played(g, rob(ANN, g->robber == 0, NO_SEAT, NO_KIND));
	}
	g->rolled = false;
	assert_played(g, roll(ANN, 6, 6));

	g = given_roll_due(2, "dice=random");
	assert_played(g, roll(ANN, 6, 6));
	assert_played(g, end(ANN));
	assert_played(g, roll(BO, 6, 6));
}

static void c24_those_who_asked_may_build_after_the_turn_in_playing_order(void **state)
{
	struct game *g = given_turn(5, "points=3");

	given_settlement(g, CY, 0);
	given_city(g, CY, 40);
	given_dev_card(g, CY, DEV_KNIGHT);
	given_cards(g, CY, "5 wood brick sheep wheat ore");
	assert_refused(g, move_of(&move_special, ANN), why_no_special_step);
	assert_played(g, move_of(&move_special, ED));
	assert_played(g, move_of(&move_special, CY));
	assert_refused(g, move_of(&move_special, CY), why_already_asked);
	assert_played(g, end(ANN));

	assert_refused(g, roll(BO, 1, 1), why_owed_first);
	assert_refused(g, end(ED), why_owed_first);
	assert_refused(g, move_of(&move_special, DI), why_no_special_step);
	assert_refused(g, bank(g, CY, "4 wood", "ore"), why_only_building);
	assert_refused(g, move_of(&move_knight, CY), why_only_building);
	assert_played(g, road(g, CY, 0, 3));
	assert_played(g, buy(CY, DEV_POINT));
	assert_int_equal(g->winner, NO_SEAT);
	assert_played(g, end(CY));
	assert_played(g, end(ED));

	assert_played(g, roll(BO, 1, 1));
	assert_played(g, end(BO));
	assert_int_equal(g->winner, CY);
}

static void c24_four_players_have_no_special_step(void **state)
{
	assert_refused(given_turn(4, ""), move_of(&move_special, BO), why_no_special_step);
}

/* `order` has a digit for each turn from the first. Every second turn must be a paired one. */
static void assert_paired_order(int players, const char *order)
{
	struct game *g = given_roll_due(players, "extra-turn=paired");

	for (int i = 0; order[i]; i++) {
		assert_int_equal(g->turn, order[i] - '0');
		assert_ptr_equal(game_duty(g, g->turn), i % 2 ? &duty_act : &duty_roll);
		if (i % 2 == 0)
			assert_played(g, roll(g->turn, 1, 1));
		assert_played(g, end(g->turn));
	}
}

static void c26_each_turn_is_followed_by_one_half_the_table_on(void **state)
{
	assert_paired_order(5, "031420314203");
	assert_paired_order(6, "03142530415203");
	assert_paired_order(7, "0415263041526304");
	assert_paired_order(8, "041526374051627304");
}

static void c26_a_paired_turn_has_no_roll_and_no_deals_and_may_win(void **state)
{
	struct game *g = given_turn(5, "extra-turn=paired points=3");

	given_city(g, DI, 40);
	given_dev_card(g, DI, DEV_PLENTY);
	given_cards(g, DI, "4 wood");
	given_cards(g, BO, "ore");
	assert_refused(g, move_of(&move_special, DI), why_no_special_step);
	assert_played(g, end(ANN));

	assert_refused(g, roll(DI, 1, 1), why_already_rolled);
	assert_refused(g, roll(BO, 1, 1), why_not_your_turn);
	assert_refused(g, trade(g, DI, BO, "wood", "ore"), why_no_paired_deals);
	assert_played(g, bank(g, DI, "4 wood", "ore"));
	assert_played(g, plenty(g, DI, "sheep wheat"));
	assert_played(g, buy(DI, DEV_POINT));
	assert_int_equal(g->winner, DI);
}

static void c26_four_players_have_no_paired_turns(void **state)
{
	struct game *g = given_turn(4, "extra-turn=paired");

	assert_played(g, end(ANN));
	assert_ptr_equal(game_duty(g, BO), &duty_roll);
}

static void without_deals_only_the_bank_trades(void **state)
{
	struct game *g = given_turn(2, "deals=off");

	given_cards(g, ANN, "4 wood");
	given_cards(g, BO, "ore");
	assert_refused(g, trade(g, ANN, BO, "wood", "ore"), why_no_deals);
	assert_played(g, bank(g, ANN, "4 wood", "ore"));
}

int test_turns(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(c6_the_draft_goes_there_and_back_and_the_second_settlement_pays),
		cmocka_unit_test(c7_a_turn_is_one_roll_then_anything_then_the_end),
		cmocka_unit_test(c8_a_roll_pays_settlements_and_cities_but_not_under_the_robber),
		cmocka_unit_test(c8_a_short_bank_pays_only_a_lone_claimant),
		cmocka_unit_test(
			c9_on_a_seven_large_hands_are_halved_in_any_order_before_the_robber),
		cmocka_unit_test(c9_the_robber_moves_and_takes_a_card_from_an_opponent_there),
		cmocka_unit_test(c9_naming_an_opponent_with_no_cards_takes_nothing),
		cmocka_unit_test(c9_every_card_of_a_hand_is_as_likely_to_be_stolen),
		cmocka_unit_test(a_friendly_robber_spares_those_who_show_two_points),
		cmocka_unit_test(a_friendly_robber_goes_anywhere_when_every_hex_is_spared),
		cmocka_unit_test(the_hand_limit_can_be_moved_or_lifted),
		cmocka_unit_test(a_dice_deck_repeats_no_roll_until_five_are_left),
		cmocka_unit_test(c24_those_who_asked_may_build_after_the_turn_in_playing_order),
		cmocka_unit_test(c24_four_players_have_no_special_step),
		cmocka_unit_test(c26_each_turn_is_followed_by_one_half_the_table_on),
		cmocka_unit_test(c26_a_paired_turn_has_no_roll_and_no_deals_and_may_win),
		cmocka_unit_test(c26_four_players_have_no_paired_turns),
		cmocka_unit_test(without_deals_only_the_bank_trades),
	};

	return cmocka_run_group_tests_name("turns", tests, NULL, NULL);
}
