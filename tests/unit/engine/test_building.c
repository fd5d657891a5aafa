/* C10 to C15: building and trading, with the options that change them. */
#include "engine/games/classic/classic.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static void c10_a_road_joins_the_players_own_and_stops_at_an_opponent(void **state)
{
	struct game *g = given_turn(2, "");

	given_settlement(g, ANN, 0);
	given_settlement(g, BO, 8);
	assert_refused(g, road(g, ANN, 0, 4), why_cannot_pay);
	assert_refused(g, road(g, ANN, 4, 8), why_not_joined); /* place comes before price */
	given_cards(g, ANN, "3 wood 3 brick");
	assert_played(g, road(g, ANN, 0, 4));
	assert_refused(g, road(g, ANN, 0, 4), why_taken);
	assert_played(g, road(g, ANN, 4, 8));
	assert_int_equal(assert_refused(g, road(g, ANN, 8, 12), why_road_blocked).other, BO);
	assert_hand(g, ANN, "wood brick");
	assert_int_equal(count_legal(g, ANN, &move_road), 2);
}

static void c11_a_settlement_needs_a_road_and_room(void **state)
{
	struct game *g = given_turn(2, "");

	given_settlement(g, BO, 0);
	given_roads(g, ANN, PATH(0, 4, 8));
	given_cards(g, ANN, "wood brick sheep wheat");
	assert_refused(g, settle(ANN, 0), why_taken);
	assert_int_equal(assert_refused(g, settle(ANN, 4), why_too_close).corner, 0);
	assert_refused(g, settle(ANN, 12), why_no_route);
	assert_refused(g, settle(ANN, 54), why_no_such_place);
	assert_played(g, settle(ANN, 8));
	assert_hand(g, ANN, "");
	assert_points(g, ANN, 1);
}

static void c12_a_city_replaces_a_settlement_which_returns_to_stock(void **state)
{
	struct game *g = given_turn(2, "");

	given_settlement(g, ANN, 0);
	given_settlement(g, BO, 8);
	given_cards(g, ANN, "4 wheat 6 ore");
	assert_refused(g, city(ANN, 8), why_no_settlement_there);
	assert_refused(g, city(ANN, 20), why_no_settlement_there);
	assert_played(g, city(ANN, 0));
	assert_refused(g, city(ANN, 0), why_no_settlement_there);
	assert_hand(g, ANN, "2 wheat 3 ore");
	assert_points(g, ANN, 2);
	assert_int_equal(g->players[ANN].stock[PIECE_SETTLEMENT], 5);
}

static void c13_what_is_not_in_stock_in_the_bank_or_in_the_deck_cannot_be_had(void **state)
{
	struct game *g = given_turn(2, "");

	for (int corner = 11; corner < 16; corner++)
		given_settlement(g, ANN, corner);
	given_roads(g, ANN, PATH(12, 17, 23));
	given_cards(g, ANN, "4 wood brick sheep wheat ore");
	given_cards(g, BO, "18 ore");
	g->deck = (struct deck){ 0 };
	assert_refused(g, settle(ANN, 23), why_out_of_pieces);
	assert_refused(g, bank(g, ANN, "2 wood", "ore"), why_bank_lacks);
	assert_refused(g, buy(ANN, DEV_KNIGHT), why_deck_empty);
}

static void c14_the_bank_trades_at_the_players_best_rate(void **state)
{
	struct game *g = given_turn(2, "");

	given_cards(g, ANN, "12 wood 4 wheat");
	assert_refused(g, bank(g, ANN, "3 wood", "ore"), why_wrong_rate);
	assert_refused(g, bank(g, ANN, "2 wood 2 wheat", "ore"), why_wrong_rate);
	assert_refused(g, bank(g, ANN, "", ""), why_wrong_rate);
	assert_refused(g, bank(g, ANN, "4 wood", "wood"), why_same_kind);
	assert_refused(g, bank(g, ANN, "4 sheep", "ore"), why_cannot_pay);
	assert_played(g, bank(g, ANN, "4 wood", "ore"));

	given_settlement(g, ANN, 3);
	given_settlement(g, ANN, 5);
	g->robber = 1;
	assert_refused(g, bank(g, ANN, "4 wood", "ore"), why_wrong_rate);
	assert_played(g, bank(g, ANN, "6 wood 2 wheat", "2 ore brick"));
	assert_hand(g, ANN, "2 wood 2 wheat 3 ore brick");
}

static void c15_a_trade_is_with_the_player_on_turn_and_has_two_different_sides(void **state)
{
	struct game *g = given_roll_due(3, "");

	given_cards(g, ANN, "2 wood");
	given_cards(g, BO, "wood ore");
	given_cards(g, CY, "sheep");
	assert_refused(g, trade(g, ANN, BO, "wood", "ore"), why_roll_first);
	assert_played(g, roll(ANN, 1, 1));
	assert_refused(g, trade(g, BO, CY, "ore", "sheep"), why_not_your_turn);
	assert_refused(g, trade(g, ANN, ANN, "wood", "ore"), why_no_partner);
	assert_refused(g, trade(g, ANN, BO, "wood", ""), why_one_sided);
	assert_refused(g, trade(g, ANN, BO, "2 wood", "wood ore"), why_same_kind);
	assert_refused(g, trade(g, ANN, BO, "3 wood", "ore"), why_cannot_pay);
	assert_refused(g, trade(g, ANN, CY, "wood", "ore"), why_partner_cannot_pay);
	assert_played(g, trade(g, ANN, BO, "2 wood", "ore"));
	assert_hand(g, ANN, "ore");
	assert_hand(g, BO, "3 wood");
}

static void a_negative_count_takes_nobodys_cards(void **state)
{
	struct game *g = given_turn(2, "");
	struct move swindle = trade(g, ANN, BO, "2 wood", "ore");

	given_cards(g, ANN, "2 wood");
	given_cards(g, BO, "ore sheep");
	swindle.give.of[SHEEP] = -1;
	assert_refused(g, swindle, why_not_in_these_rules);
}

static void gifts_let_one_side_of_a_trade_be_empty(void **state)
{
	struct game *g = given_turn(2, "gifts=on");

	given_cards(g, ANN, "wood");
	assert_refused(g, trade(g, ANN, BO, "", ""), why_one_sided);
	assert_played(g, trade(g, ANN, BO, "wood", ""));
	assert_played(g, trade(g, ANN, BO, "", "wood"));
}

static struct game *given_traded_then_built(const char *options)
{
	struct game *g = given_turn(2, options);

	given_settlement(g, ANN, 12);
	given_cards(g, ANN, "12 wood 2 brick sheep wheat");
	given_cards(g, BO, "ore");
	assert_played(g, bank(g, ANN, "4 wood", "ore"));
	assert_played(g, road(g, ANN, 12, 17));
	return g;
}

static void trading_any_mixes_trades_and_building(void **state)
{
	struct game *g = given_traded_then_built("trading=any");

	assert_played(g, bank(g, ANN, "4 wood", "ore"));
	assert_played(g, road(g, ANN, 12, 7));
}

static void trading_before_build_closes_all_trade_until_the_next_turn(void **state)
{
	struct game *g = given_traded_then_built("trading=before-build");

	assert_refused(g, bank(g, ANN, "4 wood", "ore"), why_trading_closed);
	assert_refused(g, trade(g, ANN, BO, "wood", "ore"), why_trading_closed);
	assert_played(g, road(g, ANN, 12, 7));
	given_turn_of(g, ANN);
	assert_played(g, bank(g, ANN, "4 wood", "ore"));
}

static void trading_around_build_closes_building_after_the_second_trades(void **state)
{
	struct game *g = given_traded_then_built("trading=around-build");

	assert_played(g, trade(g, ANN, BO, "wood", "ore"));
	assert_refused(g, road(g, ANN, 12, 7), why_building_closed);
	assert_refused(g, buy(ANN, DEV_KNIGHT), why_building_closed);
	assert_played(g, bank(g, ANN, "4 wood", "ore"));
	given_turn_of(g, ANN);
	assert_played(g, road(g, ANN, 12, 7));
}

int test_building(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(c10_a_road_joins_the_players_own_and_stops_at_an_opponent),
		cmocka_unit_test(c11_a_settlement_needs_a_road_and_room),
		cmocka_unit_test(c12_a_city_replaces_a_settlement_which_returns_to_stock),
		cmocka_unit_test(c13_what_is_not_in_stock_in_the_bank_or_in_the_deck_cannot_be_had),
		cmocka_unit_test(c14_the_bank_trades_at_the_players_best_rate),
		cmocka_unit_test(
			c15_a_trade_is_with_the_player_on_turn_and_has_two_different_sides),
		cmocka_unit_test(a_negative_count_takes_nobodys_cards),
		cmocka_unit_test(gifts_let_one_side_of_a_trade_be_empty),
		cmocka_unit_test(trading_any_mixes_trades_and_building),
		cmocka_unit_test(trading_before_build_closes_all_trade_until_the_next_turn),
		cmocka_unit_test(trading_around_build_closes_building_after_the_second_trades),
	};

	return cmocka_run_group_tests_name("building", tests, NULL, NULL);
}
