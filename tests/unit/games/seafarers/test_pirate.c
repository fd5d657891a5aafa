/* S15 to S17: the robber at sea, and the pirate. */
#include "tests/unit/games/seafarers/given.h"

/* Ann has rolled a 7. Bo has a ship and a settlement at hex 3, a road at hex 15, and one ore. */
static struct game *given_seven(const char *options)
{
	struct game *g = given_sea_turn(options);

	given_settlement(g, BO, CORNER(3, LOWER_LEFT));
	given_ship(g, BO, SIDE(3, WEST));
	given_road(g, BO, SIDE(15, NORTH_WEST));
	given_settlement(g, BO, CORNER(15, TOP));
	given_cards(g, BO, "ore");
	given_roll(g, 3, 4);
	return g;
}

static void s15_one_of_the_two_moves_and_neither_enters_fog(void **state)
{
	struct game *g = given_seven("");

	assert_refused(g, end(ANN), why_owed_first);
	assert_refused(g, rob(ANN, 9, NO_SEAT, NO_KIND), why_robber_not_there);
	assert_refused(g, rob(ANN, 21, NO_SEAT, NO_KIND), why_robber_not_there);
	assert_refused(g, rob(ANN, NO_HEX, NO_SEAT, NO_KIND), why_no_such_place);
	assert_refused(g, pirate(ANN, 21, NO_SEAT, NO_KIND), why_pirate_not_there);
	assert_refused(g, pirate(ANN, 4, NO_SEAT, NO_KIND), why_pirate_not_there);
	assert_played(g, rob(ANN, 4, NO_SEAT, NO_KIND));
	assert_refused(g, pirate(ANN, 9, NO_SEAT, NO_KIND), why_nothing_owed);
}

static void s15_a_knight_that_moves_the_pirate_counts_for_the_army(void **state)
{
	struct game *g = given_sea_turn("");

	for (hex_id hex = 9; hex <= 11; hex++) {
		given_dev_card(g, ANN, DEV_KNIGHT);
		assert_played(g, move_of(&move_knight, ANN));
		assert_played(g, pirate(ANN, hex, NO_SEAT, NO_KIND));
		given_turn_of(g, ANN);
	}
	assert_int_equal(g->awards[AWARD_ARMY], ANN);
}

static void s16_the_pirate_robs_only_the_owner_of_a_ship(void **state)
{
	struct game *g = given_seven("");

	assert_refused(g, pirate(ANN, 5, NO_SEAT, NO_KIND), why_pirate_must_move);
	assert_refused(g, pirate(ANN, 15, BO, ORE), why_not_a_victim);
	assert_refused(g, pirate(ANN, 3, NO_SEAT, NO_KIND), why_victim_needed);
	assert_refused(g, pirate(ANN, 3, BO, WOOD), why_impossible_chance);
	assert_played(g, pirate(ANN, 3, BO, ORE));
	assert_hand(g, ANN, "ore");
}

static void s16_the_frame_is_one_place(void **state)
{
	struct game *g = given_seven("");

	assert_refused(g, pirate(ANN, NO_HEX, BO, ORE), why_not_a_victim);
	assert_played(g, pirate(ANN, NO_HEX, NO_SEAT, NO_KIND));
	given_ship(g, ANN, SIDE(5, NORTH_EAST));
	given_built(g, link_at(&move_ship, ANN, SIDE(5, EAST)));
	given_roll(g, 3, 4);
	assert_refused(g, pirate(ANN, NO_HEX, NO_SEAT, NO_KIND), why_pirate_must_move);
}

static void s16_a_friendly_pirate_keeps_away_from_ships(void **state)
{
	struct game *g = given_seven("robber=friendly");

	assert_refused(g, pirate(ANN, 3, BO, ORE), why_pirate_friendly);
	assert_null(game_check(g, (struct move[]){ pirate(ANN, 15, NO_SEAT, NO_KIND) }).why);
	given_settlement(g, BO, CORNER(0, TOP));
	assert_played(g, pirate(ANN, 3, BO, ORE));
}

static void s17_no_ship_comes_to_the_pirates_hex_or_leaves_it(void **state)
{
	struct game *g = given_seven("");

	assert_played(g, pirate(ANN, 3, BO, ORE));
	given_turn_of(g, BO);
	given_ship(g, BO, SIDE(15, NORTH_EAST));
	assert_refused(g, link_at(&move_ship, BO, SIDE(3, SOUTH_WEST)), why_pirate_blocks);
	assert_refused(g, ship_move(BO, SIDE(15, NORTH_EAST), SIDE(3, SOUTH_WEST)),
	               why_pirate_blocks);
	assert_refused(g, ship_move(BO, SIDE(3, WEST), SIDE(9, WEST)), why_pirate_blocks);
	given_built(g, link_at(&move_ship, BO, SIDE(2, NORTH_EAST)));
	given_built(g, link_at(&move_road, BO, SIDE(3, SOUTH_WEST)));
	assert_int_equal(g->players[BO].route_length, 3);
}

int test_pirate(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(s15_one_of_the_two_moves_and_neither_enters_fog),
		cmocka_unit_test(s15_a_knight_that_moves_the_pirate_counts_for_the_army),
		cmocka_unit_test(s16_the_pirate_robs_only_the_owner_of_a_ship),
		cmocka_unit_test(s16_the_frame_is_one_place),
		cmocka_unit_test(s16_a_friendly_pirate_keeps_away_from_ships),
		cmocka_unit_test(s17_no_ship_comes_to_the_pirates_hex_or_leaves_it),
	};

	return cmocka_run_group_tests_name("pirate", tests, NULL, NULL);
}
