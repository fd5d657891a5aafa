/* Rise of the Inca: the awards' powers, the priests, and the nerve to decline. */
#include "tests/unit/players/given.h"

#include "engine/games/inca/inca.h"
#include "engine/pieces.h"

static struct game given_priest(enum priest priest, struct cards hand)
{
	struct game g = given_turn("rules=inca priests=on", 1);

	inca_state(&g)->players[ANN].priest = priest;
	given_hand(&g, ANN, hand);
	return g;
}

static void the_trade_route_pays_for_a_city(void **state)
{
	struct game g = given_turn("rules=inca", 1);

	g.awards[AWARD_ROUTE] = ANN;
	given_hand(&g, ANN,
	           CARDS([INCA_POTATO] = 2, [INCA_ORE] = 2, [INCA_FISH] = 1, [INCA_COCA] = 1));
	play_out_turn(&g, LEVEL_NORMAL);
	assert_int_equal(g.players[ANN].placed[PIECE_CITY], 1);
}

static void the_martial_artist_banishes_the_robber_before_the_roll(void **state)
{
	struct game g = given_turn("rules=inca", 1);

	g.awards[AWARD_ARMY] = ANN;
	g.rolled = false;
	for (int hex = 0; hex < g.board.hex_count; hex++) {
		if (g.board.hexes[hex].number && seats_at_hex(&g, hex) & 1U << ANN)
			g.robber = hex;
	}
	assert_ptr_equal(advice_for(&g, ANN, LEVEL_NORMAL).move.rule, &move_banish);
}

static void the_sea_priest_swaps_three_cards_at_once(void **state)
{
	struct game g = given_priest(PRIEST_SEA, CARDS([INCA_POTATO] = 2, [INCA_FISH] = 3));

	play_out_turn(&g, LEVEL_NORMAL);
	assert_int_equal(g.players[ANN].placed[PIECE_CITY], 1);
}

static void the_moon_priest_is_kept_for_a_large_hand(void **state)
{
	struct game g = given_priest(PRIEST_MOON, cards_of(INCA_FISH, 1));

	assert_ptr_equal(advice_for(&g, ANN, LEVEL_NORMAL).move.rule, &move_end);

	given_hand(&g, ANN, CARDS(2, 0, 2, 0, 2, 1, 1));
	g.options.hand_limit = 4;
	play_out_turn(&g, LEVEL_NORMAL);
	assert_true(inca_state(&g)->players[ANN].under_moon || game_hand_size(&g, ANN) <= 4);
}

static void every_priest_is_used_sooner_or_later(void **state)
{
	for (int priest = 0; priest < PRIESTS; priest++) {
		struct selfplay play;
		int8_t *held = &inca_state(&play.game)->players[ANN].priest;

		given_table(&play, "rules=inca hand-limit=4", 3, LEVEL_NORMAL, priest);
		*held = priest;
		while (*held == priest && selfplay_step(&play))
			continue;
		if (*held == priest)
			fail_msg("the %s priest was never used", priest_names[priest]);
	}
}

/* The second decline costs the first tribe's income, which is no reason to put it off. */
static void nobody_sits_on_the_point_that_brings_a_decline(void **state)
{
	struct selfplay play;
	const struct game *g = &play.game;
	struct moves sites;
	int chances = 0;

	for (int seed = 0; seed < 4; seed++) {
		given_table(&play, "rules=inca", 4, LEVEL_NORMAL, seed);
		while (selfplay_step(&play)) {
			if (game_duty(g, g->turn) != &duty_act ||
			    inca_tribe_points(g, g->turn) != POINTS_TO_DECLINE - 1)
				continue;
			game_legal_of(g, g->turn, &move_settle, &sites);
			if (sites.count == 0)
				continue;
			chances++;
			assert_ptr_not_equal(advice_for(g, g->turn, LEVEL_HARD).move.rule,
			                     &move_end);
		}
	}
	assert_true(chances > 8);
}

int run_inca_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_trade_route_pays_for_a_city),
		cmocka_unit_test(the_martial_artist_banishes_the_robber_before_the_roll),
		cmocka_unit_test(the_sea_priest_swaps_three_cards_at_once),
		cmocka_unit_test(the_moon_priest_is_kept_for_a_large_hand),
		cmocka_unit_test(every_priest_is_used_sooner_or_later),
		cmocka_unit_test(nobody_sits_on_the_point_that_brings_a_decline),
	};

	return cmocka_run_group_tests_name("inca", tests, NULL, NULL);
}
