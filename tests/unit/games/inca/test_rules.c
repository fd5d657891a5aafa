/* I1 to I13: the box and board of Rise of the Inca, its trades, cards and awards. */
#include "engine/layout.h"
#include "engine/rules/modules.h"
#include "tests/unit/games/inca/given.h"

static void i1_goods_buy_nothing_but_are_cards_in_every_other_way(void **state)
{
	struct game *g = given_roll_due(3, "rules=inca");

	assert_cards(g, &g->bank,
	             "20 wood 20 stone 20 wool 20 potato 20 ore 12 fish 12 coca 12 feathers");
	given_tribe(g, BO, PATH(49));
	given_cards(g, BO, "4 coca 3 feathers");
	assert_played(g, roll(ANN, 2, 3));
	assert_hand(g, BO, "fish 4 coca 3 feathers");

	assert_played(g, end(ANN));
	assert_played(g, roll(BO, 3, 4));
	assert_played(g, discard(g, BO, "fish 3 feathers"));
	assert_played(g, rob(BO, hex_with(g, "ore", 4), NO_SEAT, NO_KIND));
	assert_refused(g, road(g, BO, 49, 43), why_cannot_pay);
	given_turn_of(g, CY);
	given_dev_card(g, CY, DEV_MONOPOLY);
	assert_played(g, monopoly(CY, INCA_COCA));
	assert_hand(g, CY, "4 coca");
}

static void i2_stocks_are_small_and_only_tribes_score(void **state)
{
	struct game *g = given_turn(4, "rules=inca");

	assert_memory_equal(&g->players[DI].stock[PIECE_ROAD], ((uint8_t[]){ 7, 8, 2 }), 3);
	assert_int_equal(g->board.harbor_count, 0);
	assert_int_equal(g->deck.top[DEV_POINT], 0);
	g->awards[AWARD_ROUTE] = g->awards[AWARD_ARMY] = ANN;
	assert_points(g, ANN, 0);
}

static void i3_jungle_lies_in_the_north_and_coast_in_the_south(void **state)
{
	for (int seed = 0; seed < 20; seed++) {
		struct setup s = given_setup(3, "rules=inca", seed);
		int found[INCA_WATER + 1] = { 0 };

		for (const struct hex *h = s.board.hexes; h < s.board.hexes + s.board.hex_count;
		     h++) {
			bool jungle = h->at.r == -2 || (h->at.q == 3 && h->at.r == -1);

			found[h->terrain]++;
			assert_int_equal(jungle,
			                 h->terrain == INCA_COCA || h->terrain == INCA_FEATHERS);
			if (h->at.r == 2)
				assert_int_equal(h->terrain, h->at.q % 2 ? INCA_FISH : INCA_WATER);
		}
		assert_memory_equal(found, ((int[]){ 4, 3, 4, 4, 3, 3, 3, 3, 2 }), sizeof found);
		assert_int_equal(board_hex_at(&s.board, (struct coord){ 0, 0 }), 14);
	}
}

static void i4_land_and_goods_have_their_own_tokens_and_reds_lie_apart(void **state)
{
	static const int wanted[2][13] = {
		{ 0, 0, 1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1 },
		{ 2, 0, 0, 1, 1, 1, 1, 0, 1, 2, 1, 1, 0 },
	};

	for (int seed = 0; seed < 20; seed++) {
		struct setup s = given_setup(3, "rules=inca", seed);
		int found[2][13] = { 0 };

		for (const struct hex *h = s.board.hexes; h < s.board.hexes + s.board.hex_count;
		     h++)
			found[h->terrain >= INCA_RESOURCES][h->number]++;
		assert_memory_equal(found, wanted, sizeof found);
		assert_false(layout_reds_touch(&s.board));
	}
}

static int goods_hexes_with(int number, int revision)
{
	struct options options = given_options("rules=inca");
	struct quick_chance dice = quick_chance(1);
	struct setup s;
	int count = 0;

	options.revision = revision;
	setup_deal(&s, &options, 3, &dice.chance);
	for (const struct hex *h = s.board.hexes; h < s.board.hexes + s.board.hex_count; h++)
		count += h->terrain >= INCA_RESOURCES && h->number == number;
	return count;
}

static void i4_revision_1_has_a_5_in_place_of_a_9(void **state)
{
	assert_int_equal(goods_hexes_with(5, 1), 2);
	assert_int_equal(goods_hexes_with(9, 1), 1);
	assert_int_equal(goods_hexes_with(5, 2), 1);
	assert_int_equal(goods_hexes_with(9, 2), 2);
}

static void i5_pieces_go_only_where_they_touch_land(void **state)
{
	const struct board *b = &given_game(3, "rules=inca")->board;

	assert_int_equal(board_edge_at(b, (struct coord[]){ { 0, -2 }, { 1, -2 } }), NO_EDGE);
	assert_int_equal(board_edge_at(b, (struct coord[]){ { 0, 2 }, { 1, 2 } }), NO_EDGE);
	assert_int_not_equal(board_edge_at(b, (struct coord[]){ { 0, -2 }, { 0, -1 } }), NO_EDGE);
	assert_int_equal(board_corner_at(b, (struct coord[]){ { 3, -2 }, { 3, -1 }, { 4, -2 } }),
	                 NO_CORNER);
	assert_int_equal(b->corner_count, 54);
}

static void i6_the_robber_starts_on_the_frame_and_may_go_back_there(void **state)
{
	struct game *g = given_roll_due(3, "rules=inca");

	given_tribe(g, BO, PATH(1));
	given_cards(g, BO, "fish");
	assert_played(g, roll(ANN, 3, 4));
	assert_refused(g, rob(ANN, NO_HEX, NO_SEAT, NO_KIND), why_robber_must_move);
	assert_refused(g, rob(ANN, hex_with(g, "water", 0), NO_SEAT, NO_KIND),
	               why_robber_not_there);
	assert_played(g, rob(ANN, hex_with(g, "wood", 6), BO, INCA_FISH));

	assert_played(g, end(ANN));
	assert_played(g, roll(BO, 3, 4));
	assert_refused(g, rob(BO, NO_HEX, ANN, INCA_FISH), why_not_a_victim);
	assert_played(g, rob(BO, NO_HEX, NO_SEAT, NO_KIND));
}

static void i6_only_in_revision_1_does_the_robber_go_to_the_jungle_and_the_coast(void **state)
{
	struct game *g = given_roll_due(3, "rules=inca");
	struct move to_jungle = rob(ANN, hex_with(g, "coca", 4), NO_SEAT, NO_KIND);
	struct move to_coast = rob(ANN, hex_with(g, "fish", 11), NO_SEAT, NO_KIND);

	assert_played(g, roll(ANN, 3, 4));
	assert_refused(g, to_jungle, why_robber_not_there);
	assert_refused(g, to_coast, why_robber_not_there);
	g->options.revision = 1;
	assert_null(game_check(g, &to_jungle).why);
	assert_played(g, to_coast);
}

static void i6_a_friendly_robber_with_no_free_land_hex_may_go_to_any(void **state)
{
	struct game *g = given_roll_due(3, "rules=inca robber=friendly");

	for (const int *corner = PATH(19, 21, 23, 24, 35, 37, 39); *corner != NO_CORNER; corner++)
		given_settlement(g, BO, *corner);
	given_settlement(g, CY, 7);
	given_settlement(g, CY, 9);
	assert_played(g, roll(ANN, 3, 4));
	assert_int_equal(count_legal(g, ANN, &move_robber), 18);
}

static void i7_the_draft_gives_two_points_and_pays_goods_too(void **state)
{
	static const int places[][3] = {
		{ ANN, 18, 26 }, { BO, 20, 28 }, { CY, 22, 30 },
		{ CY, 24, 32 },  { BO, 44, 50 }, { ANN, 1, 6 },
	};
	struct game *g = given_game(3, "rules=inca");

	for (int i = 0; i < 6; i++) {
		assert_played(g, settle(places[i][0], places[i][1]));
		assert_played(g, road(g, places[i][0], places[i][1], places[i][2]));
	}
	assert_hand(g, ANN, "wood 2 coca");
	assert_points(g, ANN, 2);
	assert_int_equal(inca_tribe(g, ANN), 1);
}

static void i8_the_supply_takes_three_resources_two_goods_or_one_of_each_good(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_cards(g, ANN, "6 wood 6 fish 2 coca 2 feathers");
	assert_refused(g, bank(g, ANN, "2 wood", "ore"), why_wrong_rate);
	assert_refused(g, bank(g, ANN, "fish coca", "ore"), why_wrong_rate);
	assert_refused(g, bank(g, ANN, "fish coca feathers", "ore"), why_wrong_rate);
	assert_played(g, bank(g, ANN, "3 wood", "ore"));
	assert_played(g, bank(g, ANN, "2 fish", "ore"));
	assert_played(g, bank(g, ANN, "fish coca feathers", "ore wool"));
	assert_played(g, bank(g, ANN, "3 wood 3 fish coca feathers", "4 stone"));
	assert_hand(g, ANN, "3 ore wool 4 stone");
}

static void i8_three_different_goods_buy_goods_too_but_not_in_revision_1(void **state)
{
	struct game *g = given_turn(3, "rules=inca");
	struct move for_fish = bank(g, ANN, "fish coca feathers", "ore fish");

	given_cards(g, ANN, "3 fish coca feathers");
	g->options.revision = 1;
	assert_refused(g, for_fish, why_same_kind);
	g->options.revision = 2;
	assert_refused(g, bank(g, ANN, "2 fish", "fish"), why_same_kind);
	assert_refused(g, bank(g, ANN, "3 fish coca feathers", "3 fish"), why_same_kind);
	assert_played(g, for_fish);
	assert_hand(g, ANN, "ore 3 fish");
	assert_refused(g, bank(g, ANN, "fish coca feathers", "coca feathers"), why_cannot_pay);
}

static void i9_three_roads_take_the_route_whose_holder_swaps_once_a_turn(void **state)
{
	struct game *g = given_turn(3, "rules=inca");
	struct move swap = exchange(g, &move_swap, ANN, "fish wool", "ore");

	given_cards(g, ANN, "2 fish 2 wool");
	given_roads(g, ANN, PATH(5, 0, 6));
	assert_refused(g, swap, why_needs_award);
	given_built(g, road(g, ANN, 6, 1));
	assert_refused(g, exchange(g, &move_swap, ANN, "fish", "ore"), why_two_for_one);
	assert_played(g, swap);
	assert_refused(g, swap, why_power_used);

	given_turn_of(g, CY);
	assert_played(g, end(CY));
	assert_refused(g, swap, why_roll_first);
	assert_played(g, roll(ANN, 1, 1));
	assert_played(g, swap);
	assert_hand(g, ANN, "2 ore");
}

static void i9_an_overgrown_building_breaks_only_an_opponents_route(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	given_roads(g, ANN, PATH(5, 0, 6, 1, 7));
	given_old_tribe(g, ANN, PATH(6));
	assert_int_equal(g->players[ANN].route_length, 4);
	given_old_tribe(g, BO, PATH(6));
	assert_int_equal(g->players[ANN].route_length, 2);
}

static void found_second_tribe(struct game *g, int seat, corner_id corner)
{
	given_turn_of(g, seat);
	inca_state(g)->players[seat].points = POINTS_TO_DECLINE;
	owe(g, &duty_found, seat);
	assert_played(g, settle(seat, corner));
}

static void i10_the_second_deck_goes_under_the_first_once_all_have_a_second_tribe(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	assert_memory_equal(g->deck.top, ((uint8_t[]){ 7, 0, 1, 1, 1 }), DEV_CARDS);
	for (int i = 0; i < 7; i++)
		given_dev_card(g, BO, DEV_KNIGHT);
	given_dev_card(g, BO, DEV_ROADS);
	given_dev_card(g, BO, DEV_PLENTY);
	found_second_tribe(g, ANN, 0);
	found_second_tribe(g, BO, 2);
	assert_int_equal(game_deck_size(g), 1);
	found_second_tribe(g, CY, 4);
	assert_int_equal(game_deck_size(g), 11);

	given_turn_of(g, ANN);
	given_cards(g, ANN, "2 wool 2 potato 2 ore");
	assert_refused(g, buy(ANN, DEV_KNIGHT), why_impossible_chance);
	assert_played(g, buy(ANN, DEV_MONOPOLY));
	assert_played(g, buy(ANN, DEV_KNIGHT));
}

static void play_combat_card(struct game *g, int seat, hex_id hex)
{
	given_turn_of(g, seat);
	given_dev_card(g, seat, DEV_KNIGHT);
	assert_played(g, move_of(&move_knight, seat));
	assert_played(g, rob(seat, hex, NO_SEAT, NO_KIND));
}

static void i11_each_combat_card_played_raises_the_hand_limit(void **state)
{
	struct game *g = given_turn(3, "rules=inca");

	play_combat_card(g, ANN, 5);
	play_combat_card(g, ANN, 6);
	play_combat_card(g, BO, 7);
	given_cards(g, ANN, "9 wood");
	given_cards(g, BO, "9 ore");
	assert_played(g, end(BO));
	assert_played(g, roll(CY, 3, 4));
	assert_int_equal(game_discard_owed(g, ANN), 0);
	assert_int_equal(game_discard_owed(g, BO), 4);
}

static int discard_of_seven_cards(const char *options)
{
	struct game *g = given_roll_due(3, options);

	given_cards(g, BO, "7 fish");
	assert_played(g, roll(ANN, 3, 4));
	return game_discard_owed(g, BO);
}

static void i12_seven_cards_are_safe_unless_the_limit_is_six(void **state)
{
	assert_int_equal(discard_of_seven_cards("rules=inca"), 0);
	assert_int_equal(discard_of_seven_cards("rules=inca hand-limit=6"), 3);
}

static void i13_two_combat_cards_let_their_player_banish_the_robber_for_a_card(void **state)
{
	struct game *g = given_turn(3, "rules=inca");
	struct move banish = move_of(&move_banish, ANN);

	given_old_tribe(g, ANN, PATH(1));
	play_combat_card(g, ANN, hex_with(g, "wood", 6));
	assert_refused(g, banish, why_needs_award);
	play_combat_card(g, ANN, hex_with(g, "wool", 9));
	assert_refused(g, banish, why_robber_elsewhere);

	given_turn_of(g, CY);
	assert_played(g, end(CY));
	g->robber = hex_with(g, "wood", 6);
	assert_played(g, banish);
	assert_int_equal(g->robber, NO_HEX);
	assert_hand(g, ANN, "wood");
	assert_played(g, roll(ANN, 3, 4));
	assert_refused(g, banish, why_owed_first);
	assert_played(g, rob(ANN, hex_with(g, "wood", 6), NO_SEAT, NO_KIND));
	assert_refused(g, banish, why_power_used);
}

int test_inca(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(i1_goods_buy_nothing_but_are_cards_in_every_other_way),
		cmocka_unit_test(i2_stocks_are_small_and_only_tribes_score),
		cmocka_unit_test(i3_jungle_lies_in_the_north_and_coast_in_the_south),
		cmocka_unit_test(i4_land_and_goods_have_their_own_tokens_and_reds_lie_apart),
		cmocka_unit_test(i4_revision_1_has_a_5_in_place_of_a_9),
		cmocka_unit_test(i5_pieces_go_only_where_they_touch_land),
		cmocka_unit_test(i6_the_robber_starts_on_the_frame_and_may_go_back_there),
		cmocka_unit_test(
			i6_only_in_revision_1_does_the_robber_go_to_the_jungle_and_the_coast),
		cmocka_unit_test(i6_a_friendly_robber_with_no_free_land_hex_may_go_to_any),
		cmocka_unit_test(i7_the_draft_gives_two_points_and_pays_goods_too),
		cmocka_unit_test(i8_the_supply_takes_three_resources_two_goods_or_one_of_each_good),
		cmocka_unit_test(i8_three_different_goods_buy_goods_too_but_not_in_revision_1),
		cmocka_unit_test(i9_three_roads_take_the_route_whose_holder_swaps_once_a_turn),
		cmocka_unit_test(i9_an_overgrown_building_breaks_only_an_opponents_route),
		cmocka_unit_test(
			i10_the_second_deck_goes_under_the_first_once_all_have_a_second_tribe),
		cmocka_unit_test(i11_each_combat_card_played_raises_the_hand_limit),
		cmocka_unit_test(i12_seven_cards_are_safe_unless_the_limit_is_six),
		cmocka_unit_test(
			i13_two_combat_cards_let_their_player_banish_the_robber_for_a_card),
	};

	return cmocka_run_group_tests_name("inca", tests, NULL, NULL);
}
