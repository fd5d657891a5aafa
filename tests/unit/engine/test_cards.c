/* C16 to C18: development cards. */
#include "engine/games/classic/classic.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static void c16_one_card_is_played_in_a_turn_and_not_one_just_bought(void **state)
{
	struct game *g = given_turn(2, "");

	given_cards(g, ANN, "2 sheep 2 wheat 2 ore");
	assert_played(g, buy(ANN, DEV_MONOPOLY));
	assert_refused(g, monopoly(ANN, WOOD), why_no_playable_card);
	given_turn_of(g, ANN);
	assert_played(g, buy(ANN, DEV_MONOPOLY));
	assert_hand(g, ANN, "");
	assert_played(g, monopoly(ANN, WOOD));
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_refused(g, move_of(&move_knight, ANN), why_one_card_a_turn);

	given_cards(g, ANN, "sheep wheat ore");
	assert_refused(g, buy(ANN, DEV_MONOPOLY), why_impossible_chance);
}

static void c16_no_card_is_played_while_something_is_owed(void **state)
{
	struct game *g = given_roll_due(2, "");

	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_played(g, roll(ANN, 3, 4));
	assert_refused(g, move_of(&move_knight, ANN), why_owed_first);
}

static void before_the_roll_any_card_may_be_played_or_only_a_knight(void **state)
{
	struct game *g = given_roll_due(2, "before-roll=any");

	given_dev_card(g, ANN, DEV_PLENTY);
	assert_played(g, plenty(g, ANN, "2 ore"));

	g = given_roll_due(2, "before-roll=knight");
	given_dev_card(g, ANN, DEV_PLENTY);
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_refused(g, plenty(g, ANN, "2 ore"), why_only_knight_before_roll);
	assert_played(g, move_of(&move_knight, ANN));
}

static void c17_a_knight_moves_the_robber_with_no_discards(void **state)
{
	struct game *g = given_roll_due(2, "");

	given_dev_card(g, ANN, DEV_KNIGHT);
	given_cards(g, BO, "10 wood");
	assert_played(g, move_of(&move_knight, ANN));
	assert_null(game_duty(g, BO));
	assert_refused(g, roll(ANN, 1, 1), why_owed_first);
	assert_played(g, rob(ANN, 0, NO_SEAT, NO_KIND));
	assert_ptr_equal(game_duty(g, ANN), &duty_roll);
}

static void c17_year_of_plenty_takes_two_cards_or_the_last_one(void **state)
{
	struct game *g = given_turn(2, "");

	given_dev_card(g, ANN, DEV_PLENTY);
	given_cards(g, BO, "19 wood 19 brick 19 sheep 18 wheat 18 ore");
	assert_refused(g, plenty(g, ANN, "ore"), why_wrong_plenty);
	assert_refused(g, plenty(g, ANN, "2 ore"), why_bank_lacks);
	assert_int_equal(count_legal(g, ANN, &move_plenty), 1);
	given_cards(g, BO, "wheat");
	assert_played(g, plenty(g, ANN, "ore"));
	assert_hand(g, ANN, "ore");
}

static void c17_monopoly_takes_one_kind_from_every_opponent(void **state)
{
	struct game *g = given_turn(3, "");

	given_dev_card(g, ANN, DEV_MONOPOLY);
	given_cards(g, ANN, "ore");
	given_cards(g, BO, "2 ore wood");
	given_cards(g, CY, "3 ore");
	assert_played(g, monopoly(ANN, ORE));
	assert_hand(g, ANN, "6 ore");
	assert_hand(g, BO, "wood");
}

static void c17_road_building_places_two_free_roads(void **state)
{
	struct game *g = given_turn(2, "");

	given_settlement(g, ANN, 0);
	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, road(g, ANN, 0, 4));
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, road(g, ANN, 4, 8));
	assert_refused(g, road(g, ANN, 8, 12), why_cannot_pay);
}

static void c17_road_building_ends_early_or_is_refused_where_there_is_no_room(void **state)
{
	struct game *g = given_turn(2, "");

	given_settlement(g, ANN, 0);
	given_roads(g, BO, PATH(0, 4));
	given_roads(g, BO, PATH(3, 7));
	given_dev_card(g, ANN, DEV_ROADS);
	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, road(g, ANN, 0, 3));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
	given_turn_of(g, ANN);
	assert_refused(g, move_of(&move_roads, ANN), why_no_road_possible);
}

static void c18_a_point_card_counts_at_once_and_is_secret_until_the_end(void **state)
{
	struct game *g = given_turn(2, "points=3");
	struct view view;

	given_settlement(g, ANN, 0);
	given_dev_card(g, BO, DEV_POINT);
	given_dev_card(g, BO, DEV_KNIGHT);
	given_cards(g, ANN, "2 sheep 2 wheat 2 ore");
	assert_played(g, buy(ANN, DEV_POINT));
	assert_points(g, ANN, 2);
	game_view(g, BO, &view);
	assert_points(&view.known, ANN, 1);

	assert_played(g, buy(ANN, DEV_POINT));
	assert_int_equal(g->winner, ANN);
	game_view(g, NO_SEAT, &view);
	assert_points(&view.known, ANN, 3);
	assert_points(&view.known, BO, 1);
	assert_int_equal(view.known.players[BO].dev[DEV_KNIGHT], 0);
}

int test_cards(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(c16_one_card_is_played_in_a_turn_and_not_one_just_bought),
		cmocka_unit_test(c16_no_card_is_played_while_something_is_owed),
		cmocka_unit_test(before_the_roll_any_card_may_be_played_or_only_a_knight),
		cmocka_unit_test(c17_a_knight_moves_the_robber_with_no_discards),
		cmocka_unit_test(c17_year_of_plenty_takes_two_cards_or_the_last_one),
		cmocka_unit_test(c17_monopoly_takes_one_kind_from_every_opponent),
		cmocka_unit_test(c17_road_building_places_two_free_roads),
		cmocka_unit_test(c17_road_building_ends_early_or_is_refused_where_there_is_no_room),
		cmocka_unit_test(c18_a_point_card_counts_at_once_and_is_secret_until_the_end),
	};

	return cmocka_run_group_tests_name("cards", tests, NULL, NULL);
}
