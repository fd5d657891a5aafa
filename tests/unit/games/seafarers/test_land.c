/* S3 to S5 and S18 to S25: the draft, gold fields, islands and fog. */
#include "tests/unit/games/seafarers/given.h"

/* It names no start island, and its gold touches fog. */
static const char open_map[] = "rules seafarers\n"
			       "players 2\n"
			       "points 10\n"
			       "bonus 1\n"
			       "map\n"
			       "wo5   sh9   br6   ~     go4   go5   ~\n"
			       "   wh10  or3   sh8   ~     ~     ~     ?\n"
			       "end\n"
			       "terrains ? gold\n"
			       "tokens ? 9\n";

static void draft(struct game *g, int seat, hex_id hex, int corner)
{
	assert_played(g, settle(seat, CORNER(hex, corner)));
	assert_played(g, link_at(&move_road, seat, SIDE(hex, corner)));
}

static void s3_land_that_joins_is_one_island(void **state)
{
	struct game *g = given_sea_draft("");

	assert_int_equal(island_of_hex(g, 0), island_of_hex(g, 8));
	assert_int_not_equal(island_of_hex(g, 0), island_of_hex(g, 4));
	assert_int_equal(island_of_corner(g, CORNER(3, LOWER_RIGHT)), island_of_hex(g, 4));
	assert_int_equal(island_of_hex(g, 3), NO_ISLAND);
	assert_int_equal(pirate_hex(g), 5);
	assert_int_equal(g->robber, 12);

	g = given_map(open_map, "");
	assert_int_equal(pirate_hex(g), NO_HEX);
	assert_int_equal(g->robber, NO_HEX);
}

static void s4_the_draft_goes_on_start_islands_and_not_beside_fog(void **state)
{
	struct game *g = given_sea_draft("");

	assert_refused(g, settle(ANN, CORNER(4, TOP)), why_not_a_start_island);
	assert_played(g, settle(ANN, CORNER(0, TOP)));

	g = given_map(open_map, "");
	assert_refused(g, settle(ANN, CORNER(13, UPPER_LEFT)), why_draft_in_fog);
	assert_played(g, settle(ANN, CORNER(4, TOP)));
}

static void s5_a_draft_settlement_takes_a_ship_and_the_second_takes_gold_first(void **state)
{
	struct game *g = given_map(open_map, "");

	assert_played(g, settle(ANN, CORNER(4, TOP)));
	assert_refused(g, link_at(&move_ship, ANN, SIDE(3, WEST)), why_not_at_new_settlement);
	assert_played(g, link_at(&move_ship, ANN, SIDE(4, NORTH_WEST)));
	draft(g, BO, 0, TOP);
	assert_played(g, settle(BO, CORNER(4, LOWER_RIGHT)));
	assert_refused(g, link_at(&move_road, BO, SIDE(4, EAST)), why_owed_first);
	assert_played(g, gold(g, BO, "ore wheat"));
	assert_played(g, link_at(&move_road, BO, SIDE(4, EAST)));
	assert_hand(g, BO, "ore wheat");
	assert_int_equal(g->turn, ANN);
}

/* Ann has a city at the gold field, and bo a settlement. */
static struct game *given_gold_field(void)
{
	struct game *g = given_sea_turn("");

	given_city(g, ANN, CORNER(4, TOP));
	given_settlement(g, BO, CORNER(4, BOTTOM));
	return g;
}

static void s18_gold_pays_chosen_cards_unless_the_robber_is_there(void **state)
{
	struct game *g = given_gold_field();

	given_roll(g, 2, 2);
	assert_int_equal(gold_owed(g, ANN), 2);
	assert_played(g, gold(g, ANN, "ore wood"));
	assert_played(g, gold(g, BO, "brick"));
	assert_hand(g, ANN, "ore wood");
	g->robber = 4;
	given_roll(g, 2, 2);
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void s19_play_waits_until_all_gold_is_taken_in_any_order(void **state)
{
	struct game *g = given_gold_field();

	given_roll(g, 2, 2);
	assert_refused(g, gold(g, ANN, "ore"), why_wrong_gold);
	assert_refused(g, gold(g, BO, ""), why_wrong_gold);
	assert_played(g, gold(g, BO, "ore"));
	assert_refused(g, end(ANN), why_owed_first);
	assert_played(g, gold(g, ANN, "2 ore"));
	assert_played(g, end(ANN));
}

static void s19_gold_comes_last_from_what_the_bank_has_left(void **state)
{
	struct game *g = given_gold_field();

	given_cards(g, BO, "19 wood 18 brick 19 sheep 19 wheat 18 ore");
	given_settlement(g, BO, CORNER(2, TOP));
	g->board.hexes[2].number = 4;
	given_roll(g, 2, 2);
	assert_refused(g, gold(g, ANN, "brick"), why_bank_lacks);
	assert_played(g, gold(g, ANN, "ore"));
	assert_null(game_duty(g, BO));
	given_roll(g, 2, 2);
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void settle_by_road(struct game *g, int seat, hex_id hex, int corner)
{
	given_road(g, seat, SIDE(hex, corner));
	given_built(g, settle(seat, CORNER(hex, corner)));
}

static void s20_the_first_settlement_on_each_island_but_ones_home_earns_the_bonus(void **state)
{
	struct game *g = given_map(open_map, "");

	draft(g, ANN, 0, TOP);
	draft(g, BO, 4, TOP);
	draft(g, BO, 2, TOP);
	draft(g, ANN, 7, BOTTOM);
	assert_points(g, BO, 2);
	g->rolled = true;
	settle_by_road(g, ANN, 8, BOTTOM);
	assert_points(g, ANN, 3);
	settle_by_road(g, ANN, 4, BOTTOM);
	assert_int_equal(game_public_half_points(g, ANN), 2 * 5);
	settle_by_road(g, ANN, 5, TOP);
	assert_points(g, ANN, 6);
}

/* A ship of ann's ends one edge short of the fog on hex 21. */
static struct game *given_fog_ahead(void)
{
	struct game *g = given_sea_turn("");

	given_settlement(g, ANN, CORNER(15, TOP));
	given_ship(g, ANN, SIDE(15, NORTH_EAST));
	return g;
}

static struct move into_fog(const struct game *g, const char *terrain, int number)
{
	return finding(g, link_at(&move_ship, ANN, SIDE(15, EAST)), 21, terrain, number);
}

static void s21_a_piece_that_touches_fog_draws_its_hex_from_the_stacks(void **state)
{
	struct game *g = given_fog_ahead();
	struct move blind = link_at(&move_ship, ANN, SIDE(15, EAST));

	given_cards(g, ANN, "3 wood 3 sheep");
	assert_refused(g, blind, why_impossible_chance);
	assert_refused(g, finding(g, blind, 22, "ore", 5), why_impossible_chance);
	assert_refused(g, into_fog(g, "wood", 5), why_impossible_chance);
	assert_refused(g, into_fog(g, "ore", 6), why_impossible_chance);
	assert_refused(g, into_fog(g, "sea", 5), why_impossible_chance);
	assert_refused(g, finding(g, link_at(&move_ship, ANN, SIDE(9, WEST)), 21, "ore", 5),
	               why_impossible_chance);
	assert_played(g, into_fog(g, "ore", 5));
	assert_int_equal(hex_with(g, "ore", 5), 21);

	struct move onward = link_at(&move_ship, ANN, SIDE(16, SOUTH_WEST));

	assert_refused(g, finding(g, onward, 22, "ore", 9), why_impossible_chance);
	assert_refused(g, finding(g, onward, 22, "gold", 5), why_impossible_chance);
	assert_played(g, finding(g, onward, 22, "desert", 0));
}

static void s21_a_moved_ship_lifts_fog_for_good(void **state)
{
	struct game *g = given_fog_ahead();
	struct move m = finding(g, ship_move(ANN, SIDE(9, WEST), SIDE(15, EAST)), 21, "sea", 0);
	struct events caused = { 0 };

	given_ship(g, ANN, SIDE(9, WEST));
	assert_null(game_play(g, &m, &caused).why);
	assert_true(is_water(g, 21));
	assert_false(game_move_is_revocable(&m, &caused));
}

static void s22_the_finder_takes_a_card_if_the_hex_and_the_bank_have_one(void **state)
{
	struct game *g = given_fog_ahead();

	given_built(g, into_fog(g, "ore", 5));
	assert_hand(g, ANN, "ore");

	g = given_fog_ahead();
	given_built(g, into_fog(g, "desert", 0));
	assert_hand(g, ANN, "");

	g = given_fog_ahead();
	given_cards(g, BO, "19 ore");
	given_built(g, into_fog(g, "ore", 5));
	assert_hand(g, ANN, "");
}

static void s22_found_gold_is_chosen_between_the_pieces_of_road_building(void **state)
{
	struct game *g = given_fog_ahead();

	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, into_fog(g, "gold", 9));
	assert_refused(g, link_at(&move_ship, ANN, SIDE(9, WEST)), why_owed_first);
	assert_played(g, gold(g, ANN, "wheat"));
	assert_played(g, link_at(&move_ship, ANN, SIDE(9, WEST)));
	assert_hand(g, ANN, "wheat");
}

static void s22_road_building_ends_after_found_gold_if_no_piece_is_left(void **state)
{
	struct game *g = given_fog_ahead();

	pieces_set_supply(g, PIECE_ROAD, 0);
	pieces_set_supply(g, piece_type(g->rules, &piece_ship), 2);
	given_dev_card(g, ANN, DEV_ROADS);
	assert_played(g, move_of(&move_roads, ANN));
	assert_played(g, into_fog(g, "gold", 9));
	assert_played(g, gold(g, ANN, "wheat"));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void s22_the_draft_passes_on_only_after_found_gold(void **state)
{
	struct game *g = given_map(open_map, "");
	struct move ship = link_at(&move_ship, ANN, SIDE(6, SOUTH_WEST));

	assert_played(g, settle(ANN, CORNER(5, LOWER_RIGHT)));
	assert_played(g, finding(g, ship, 13, "gold", 9));
	assert_int_equal(g->turn, ANN);
	assert_played(g, gold(g, ANN, "ore"));
	assert_ptr_equal(game_duty(g, BO), &duty_draft_settle);
}

static void s23_found_land_earns_no_bonus_but_at_an_island(void **state)
{
	struct game *g = given_fog_ahead();

	given_built(g, into_fog(g, "ore", 5));
	given_built(g, settle(ANN, CORNER(21, TOP)));
	assert_points(g, ANN, 2);

	given_road(g, ANN, SIDE(18, NORTH_WEST));
	given_built(g, finding(g, link_at(&move_road, ANN, SIDE(18, NORTH_EAST)), 19, "desert", 0));
	given_built(g, settle(ANN, CORNER(19, UPPER_LEFT)));
	assert_points(g, ANN, 5);
}

static void s24_a_belt_parts_two_islands_and_belongs_to_neither(void **state)
{
	struct game *g = given_sea_draft("");

	assert_refused(g, settle(ANN, CORNER(12, LOWER_LEFT)), why_not_a_start_island);
	assert_refused(g, settle(ANN, CORNER(18, BOTTOM)), why_not_a_start_island);

	g = given_sea_turn("");
	settle_by_road(g, ANN, 12, UPPER_LEFT);
	assert_points(g, ANN, 1);
	settle_by_road(g, ANN, 18, TOP);
	assert_points(g, ANN, 4);
}

static void s25_the_map_gives_the_points_unless_the_option_does(void **state)
{
	assert_int_equal(game_points_to_win(given_sea_draft("")), 12);
	assert_int_equal(game_points_to_win(given_sea_draft("points=14")), 14);

	struct game *g = given_sea_turn("points=3");

	settle_by_road(g, ANN, 4, TOP);
	assert_int_equal(g->winner, ANN);
}

int test_land(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(s3_land_that_joins_is_one_island),
		cmocka_unit_test(s4_the_draft_goes_on_start_islands_and_not_beside_fog),
		cmocka_unit_test(
			s5_a_draft_settlement_takes_a_ship_and_the_second_takes_gold_first),
		cmocka_unit_test(s18_gold_pays_chosen_cards_unless_the_robber_is_there),
		cmocka_unit_test(s19_play_waits_until_all_gold_is_taken_in_any_order),
		cmocka_unit_test(s19_gold_comes_last_from_what_the_bank_has_left),
		cmocka_unit_test(
			s20_the_first_settlement_on_each_island_but_ones_home_earns_the_bonus),
		cmocka_unit_test(s21_a_piece_that_touches_fog_draws_its_hex_from_the_stacks),
		cmocka_unit_test(s21_a_moved_ship_lifts_fog_for_good),
		cmocka_unit_test(s22_the_finder_takes_a_card_if_the_hex_and_the_bank_have_one),
		cmocka_unit_test(s22_found_gold_is_chosen_between_the_pieces_of_road_building),
		cmocka_unit_test(s22_road_building_ends_after_found_gold_if_no_piece_is_left),
		cmocka_unit_test(s22_the_draft_passes_on_only_after_found_gold),
		cmocka_unit_test(s23_found_land_earns_no_bonus_but_at_an_island),
		cmocka_unit_test(s24_a_belt_parts_two_islands_and_belongs_to_neither),
		cmocka_unit_test(s25_the_map_gives_the_points_unless_the_option_does),
	};

	return cmocka_run_group_tests_name("land", tests, NULL, NULL);
}
