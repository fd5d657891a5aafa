/* Single decisions, in positions where the right one is plain. */
#include "tests/unit/players/given.h"

#include "engine/pieces.h"

static void a_seat_that_is_not_awaited_gets_no_advice(void **state)
{
	struct quick_chance chance = quick_chance(1);
	struct game g = given_turn("", 1);
	struct advice advice;

	for (int seat = NO_SEAT; seat <= CY; seat++) {
		struct view view = view_of(&g, seat);

		for (enum level level = 0; level < LEVELS; level++)
			assert_int_equal(player_choose(&view, level, &chance.chance, &advice),
			                 seat == ANN);
		assert_int_equal(player_choose_idle(&view, &advice.move), seat == ANN);
	}
}

/* As a damaged save can have it: a starting road is owed at a corner with no settlement. */
static void a_duty_that_no_move_meets_gets_no_advice(void **state)
{
	struct quick_chance chance = quick_chance(1);
	struct selfplay play;
	struct advice advice;

	given_table(&play, "", 3, LEVEL_NORMAL, 1);
	assert_true(selfplay_step(&play));
	put_on_corner(&play.game, play.game.owed[0].corner, NO_PIECE);
	struct view view = view_of(&play.game, ANN);

	for (enum level level = 0; level < LEVELS; level++)
		assert_false(player_choose(&view, level, &chance.chance, &advice));
	assert_false(player_choose_random(&play.game, ANN, &chance.chance, &advice.move));
	assert_false(player_choose_idle(&view, &advice.move));
	assert_false(player_choose_even_draft(&view, &advice.move));
	assert_false(selfplay_step(&play));
}

/* As a damaged save can have it. Trying every order of them would never end. */
static void a_long_run_of_free_roads_gets_advice(void **state)
{
	struct game g = given_turn("", 1);

	g.owed[g.owed_count++] = (struct owed){ &duty_free_road, ANN, .count = 19, NO_CORNER };
	for (enum level level = LEVEL_EASY; level < LEVELS; level++)
		assert_ptr_equal(advice_for(&g, ANN, level).move.rule, &move_road);
}

static void every_level_trades_with_the_bank_for_a_city(void **state)
{
	for (enum level level = LEVEL_EASY; level < LEVELS; level++) {
		struct game g = given_turn("", 1);

		given_hand(&g, ANN, CARDS([WOOD] = 4, [WHEAT] = 2, [ORE] = 2));
		assert_string_equal(advice_for(&g, ANN, level).motive, "bank_for_city");
		play_out_turn(&g, level);
		assert_int_equal(g.players[ANN].placed[PIECE_CITY], 1);
	}
}

static void hard_finds_a_win_that_takes_a_card_and_three_trades(void **state)
{
	struct game g = given_turn("points=3", 2);

	given_hand(&g, ANN, CARDS([WOOD] = 4, [BRICK] = 4, [SHEEP] = 4));
	given_dev(&g, ANN, DEV_PLENTY);
	assert_string_equal(advice_for(&g, ANN, LEVEL_HARD).motive, "win");
	play_out_turn(&g, LEVEL_HARD);
	assert_int_equal(g.winner, ANN);
}

static void a_monopoly_names_what_the_bank_is_short_of(void **state)
{
	struct game g = given_turn("", 1);

	given_hand(&g, ANN, CARDS([WHEAT] = 2));
	given_hand(&g, BO, CARDS([WOOD] = 1, [ORE] = 4));
	given_hand(&g, CY, CARDS([SHEEP] = 1, [ORE] = 3));
	given_dev(&g, ANN, DEV_MONOPOLY);
	struct move move = advice_for(&g, ANN, LEVEL_HARD).move;

	assert_ptr_equal(move.rule, &move_monopoly);
	assert_int_equal(move.kind, ORE);
}

static void roll_a_seven(struct game *g)
{
	struct move roll = move_of(&move_roll, ANN);

	roll.dice[0] = 3;
	roll.dice[1] = 4;
	g->rolled = false;
	assert_null(game_play(g, &roll, NULL).why);
}

static void a_discard_keeps_the_price_of_a_city(void **state)
{
	struct game g = given_turn("", 1);

	given_hand(&g, BO, CARDS([SHEEP] = 5, [WHEAT] = 2, [ORE] = 3));
	roll_a_seven(&g);
	make(&g, advice_for(&g, BO, LEVEL_HARD).move);
	assert_true(cards_cover(&g.players[BO].hand, &g.rules->pieces[PIECE_CITY]->price));
}

static void the_robber_goes_to_a_rival_and_never_home(void **state)
{
	for (int seed = 0; seed < 10; seed++) {
		struct game g = given_turn("", seed);

		given_hand(&g, BO, CARDS([WOOD] = 2));
		given_hand(&g, CY, CARDS([ORE] = 2));
		roll_a_seven(&g);
		struct move move = advice_for(&g, ANN, LEVEL_HARD).move;

		assert_int_not_equal(move.other, NO_SEAT);
		assert_false(seats_at_hex(&g, move.hex) & 1U << ANN);
	}
}

static void an_idle_player_spends_nothing_and_robs_nobody(void **state)
{
	struct game g = given_turn("", 1);
	struct move move;

	given_hand(&g, ANN, CARDS([WHEAT] = 2, [ORE] = 3));
	struct view view = view_of(&g, ANN);

	assert_true(player_choose_idle(&view, &move));
	assert_ptr_equal(move.rule, &move_end);

	roll_a_seven(&g);
	view = view_of(&g, ANN);
	assert_true(player_choose_idle(&view, &move));
	assert_ptr_equal(move.rule, &move_robber);
	assert_int_equal(seats_at_hex(&g, move.hex), 0);
}

/* By how many cards in 36 rolls the richest start beats the poorest. */
static int spread_of_draft(const char *settings, int seed)
{
	int odds[MAX_SEATS] = { 0 }, least = 100, most = 0;
	struct selfplay play;
	const struct game *g = &play.game;

	given_table(&play, settings, 4, LEVEL_NORMAL, seed);
	while (g->turn_number == 0)
		assert_true(selfplay_step(&play));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		for (int i = 0; i < 6; i++) {
			struct piece piece = g->corners[g->board.hex_links[hex].corners[i]];

			if (piece.type != PIECE_NONE)
				odds[piece.owner] += token_odds(g->board.hexes[hex].number);
		}
	}
	for (int seat = 0; seat < g->player_count; seat++) {
		least = odds[seat] < least ? odds[seat] : least;
		most = odds[seat] > most ? odds[seat] : most;
	}
	return most - least;
}

static void an_automatic_draft_is_more_even_than_a_played_one(void **state)
{
	int automatic = 0, played = 0;

	for (int seed = 0; seed < 30; seed++) {
		automatic += spread_of_draft("draft=auto", seed);
		played += spread_of_draft("draft=players", seed);
	}
	assert_in_range(automatic, 0, played * 3 / 4);
}

int run_choice_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_seat_that_is_not_awaited_gets_no_advice),
		cmocka_unit_test(a_duty_that_no_move_meets_gets_no_advice),
		cmocka_unit_test(a_long_run_of_free_roads_gets_advice),
		cmocka_unit_test(every_level_trades_with_the_bank_for_a_city),
		cmocka_unit_test(hard_finds_a_win_that_takes_a_card_and_three_trades),
		cmocka_unit_test(a_monopoly_names_what_the_bank_is_short_of),
		cmocka_unit_test(a_discard_keeps_the_price_of_a_city),
		cmocka_unit_test(the_robber_goes_to_a_rival_and_never_home),
		cmocka_unit_test(an_idle_player_spends_nothing_and_robs_nobody),
		cmocka_unit_test(an_automatic_draft_is_more_even_than_a_played_one),
	};

	return cmocka_run_group_tests_name("choices", tests, NULL, NULL);
}
