/* What the expert's network is told of routes, dice and the robber, against the rules themselves.
 */
#include "tests/unit/players/given.h"

#include "engine/pieces.h"
#include "engine/players/board_value.h"

static int longest_with_one_road(const struct game *g, int seat)
{
	int longest = g->players[seat].route_length;
	struct moves roads;

	game_sites(g, seat, &move_road, &roads);
	for (int i = 0; i < roads.count && g->players[seat].stock[PIECE_ROAD] > 0; i++) {
		struct game next = *g;

		put_on_edge(&next, roads.items[i].edge, (struct piece){ PIECE_ROAD, seat });
		if (next.players[seat].route_length > longest)
			longest = next.players[seat].route_length;
	}
	return longest;
}

static void a_longer_route_is_never_overstated_and_seldom_missed(void **state)
{
	struct longer_routes routes[MAX_SEATS];
	int asked = 0, missed = 0, joined = 0;
	struct selfplay play;

	for (int seed = 0; seed < 5; seed++) {
		given_table(&play, "", 4, LEVEL_EASY, seed);
		while (selfplay_step(&play)) {
			const struct game *g = &play.game;

			if (play.last.rule != &move_end)
				continue;
			int length = g->players[g->turn].route_length;
			int truth = longest_with_one_road(g, g->turn);

			find_longer_routes(g, routes);
			assert_int_equal(routes[g->turn].with[0], length);
			assert_in_range(routes[g->turn].with[1], length, truth);
			assert_true(routes[g->turn].with[ROADS_AHEAD] >= routes[g->turn].with[1]);
			asked++;
			missed += routes[g->turn].with[1] < truth;
			joined += routes[g->turn].with[1] > length + 1;
		}
	}
	assert_true(joined > 0);
	assert_true(20 * missed < asked);
}

static void exposure_in(const struct game *g, struct exposure out[MAX_SEATS])
{
	struct view view = view_of(g, ANN);
	struct planner planner;

	planner_init(&planner, &view, LEVEL_EXPERT, NULL);
	find_exposure(&planner, g, out);
}

static void the_spread_of_an_income_is_that_of_the_36_rolls(void **state)
{
	struct game g = given_turn("", 1);
	struct exposure exposure[MAX_SEATS];
	float paying = 0, squares = 0;

	g.rolled = false;
	for (int outcome = 0; outcome < DICE_OUTCOMES; outcome++) {
		struct move roll = move_of(&move_roll, ANN);
		struct game after = g;

		roll.dice[0] = 1 + outcome / 6;
		roll.dice[1] = 1 + outcome % 6;
		assert_null(game_play(&after, &roll, NULL).why);
		int cards = game_hand_size(&after, BO);

		paying += (cards > 0) / 36.0F;
		squares += cards * cards / 36.0F;
	}
	exposure_in(&g, exposure);
	assert_float_equal(exposure[BO].paying_rolls, paying, 0.001F);
	assert_float_equal(exposure[BO].squares, squares, 0.001F);
}

static void cities_draw_the_robber(void **state)
{
	struct exposure before[MAX_SEATS], after[MAX_SEATS];
	struct game g = given_turn("", 1);

	exposure_in(&g, before);
	for (corner_id corner = 0; corner < g.board.corner_count; corner++) {
		if (has_building_at(&g, BO, corner))
			put_on_corner(&g, corner, (struct piece){ PIECE_CITY, BO });
	}
	exposure_in(&g, after);
	assert_float_equal(after[BO].best_hex, 2 * before[BO].best_hex, 0.001F);
	assert_true(after[BO].blocked > 2 * before[BO].blocked);
	assert_true(after[BO].thefts > before[BO].thefts);
	assert_true(after[CY].thefts < before[CY].thefts);
}

int run_prospect_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_longer_route_is_never_overstated_and_seldom_missed),
		cmocka_unit_test(the_spread_of_an_income_is_that_of_the_36_rolls),
		cmocka_unit_test(cities_draw_the_robber),
	};

	return cmocka_run_group_tests_name("prospects", tests, NULL, NULL);
}
