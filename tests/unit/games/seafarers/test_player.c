/* The computer player at sea. */
#include "engine/players/player.h"
#include "engine/players/selfplay.h"
#include "tests/unit/games/seafarers/given.h"

static struct move advice_for(const struct game *g, int seat)
{
	struct quick_chance chance = quick_chance(1);
	struct advice advice;
	struct view view;

	game_view(g, seat, &view);
	assert_true(player_choose(&view, LEVEL_HARD, &chance.chance, &advice));
	return advice.move;
}

static void it_sails_to_a_new_island_and_settles_there(void **state)
{
	struct game *g = given_sea_turn("");

	given_road(g, ANN, SIDE(3, WEST));
	given_built(g, settle(ANN, CORNER(3, LOWER_LEFT)));
	given_cards(g, ANN, "3 wood 3 sheep brick wheat");
	while (g->turn == ANN)
		assert_played(g, advice_for(g, ANN));
	assert_true(has_settled_island(g, ANN, island_of_hex(g, 4)));
}

static void it_moves_a_ship_that_saves_it_building_one(void **state)
{
	struct game *g = given_sea_turn("");

	given_settlement(g, ANN, CORNER(3, LOWER_LEFT));
	given_ship(g, ANN, SIDE(3, SOUTH_WEST));
	given_settlement(g, ANN, CORNER(0, TOP));
	given_ship(g, ANN, SIDE(0, NORTH_WEST));
	given_cards(g, ANN, "wood sheep brick wheat");
	assert_played(g, advice_for(g, ANN));
	assert_non_null(last_event(&event_ship_moved));
}

static void it_takes_the_pirate_where_only_that_robs_anyone(void **state)
{
	struct game *g = given_sea_turn("");

	given_ship(g, BO, SIDE(10, EAST));
	given_cards(g, BO, "3 ore");
	given_roll(g, 3, 4);
	assert_ptr_equal(advice_for(g, ANN).rule, &move_pirate);
	assert_int_equal(advice_for(g, ANN).other, BO);
}

static void it_takes_the_gold_that_completes_a_city(void **state)
{
	struct game *g = given_sea_turn("");

	given_settlement(g, ANN, CORNER(4, TOP));
	given_cards(g, ANN, "2 wheat 2 ore");
	given_roll(g, 2, 2);
	assert_played(g, advice_for(g, ANN));
	assert_hand(g, ANN, "2 wheat 3 ore");
}

static void computers_find_land_in_the_fog_and_finish(void **state)
{
	struct options options = given_options("rules=seafarers map=fog draft=auto");
	struct selfplay play;
	int found = 0;

	selfplay_start(&play, &options, 4,
	               (enum level[]){ LEVEL_EASY, LEVEL_NORMAL, LEVEL_NORMAL, LEVEL_EASY }, 1);
	while (selfplay_step(&play))
		;
	for (int corner = 0; corner < play.game.board.corner_count; corner++)
		found += play.game.corners[corner].type != PIECE_NONE &&
		         island_of_corner(&play.game, corner) == NO_ISLAND;
	assert_int_not_equal(play.game.winner, NO_SEAT);
	assert_true(found > 0);
}

int test_sea_player(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_sails_to_a_new_island_and_settles_there),
		cmocka_unit_test(it_moves_a_ship_that_saves_it_building_one),
		cmocka_unit_test(it_takes_the_pirate_where_only_that_robs_anyone),
		cmocka_unit_test(it_takes_the_gold_that_completes_a_city),
		cmocka_unit_test(computers_find_land_in_the_fog_and_finish),
	};

	return cmocka_run_group_tests_name("player", tests, NULL, NULL);
}
