/* Offers: which are taken, which are made, and what no run of them can do. */
#include "tests/unit/players/given.h"

static const struct cards nearly_a_city = { { [SHEEP] = 3, [WHEAT] = 2, [ORE] = 2 } };

/* Whether bo, at that level, gives ann `give` for `get`. */
static bool bo_takes(const struct game *g, enum level level, struct cards give, struct cards get)
{
	struct view view = view_of(g, BO);

	return player_would_trade(&view, level, ANN, &give, &get);
}

static void it_takes_what_helps_and_nothing_else(void **state)
{
	struct game g = given_turn("", 1);

	given_hand(&g, BO, nearly_a_city);
	for (enum level level = LEVEL_EASY; level < LEVELS; level++) {
		assert_true(bo_takes(&g, level, cards_of(SHEEP, 1), cards_of(ORE, 1)));
		assert_false(bo_takes(&g, level, cards_of(ORE, 1), cards_of(SHEEP, 1)));
		assert_false(bo_takes(&g, level, cards_of(SHEEP, 3), cards_of(ORE, 1)));
		assert_false(bo_takes(&g, level, cards_of(WOOD, 1), cards_of(ORE, 3)));
		assert_false(bo_takes(&g, level, cards_of(SHEEP, 1), CARDS(0)));
	}
	assert_false(bo_takes(&g, LEVEL_RANDOM, cards_of(SHEEP, 1), cards_of(ORE, 1)));
}

static void it_feeds_nobody_who_is_about_to_win(void **state)
{
	struct game g = given_turn("points=4", 1);
	struct cards give, get;

	given_hand(&g, ANN, cards_of(ORE, 5));
	given_hand(&g, BO, nearly_a_city);
	for (enum level level = LEVEL_EASY; level < LEVELS; level++) {
		assert_false(bo_takes(&g, level, cards_of(SHEEP, 1), cards_of(ORE, 5)));
		for (g.turn_number = 1; g.turn_number < 10; g.turn_number++) {
			struct view view = view_of(&g, BO);

			assert_false(player_propose(&view, level, &give, &get));
		}
	}
}

static void it_declines_a_gift_that_only_feeds_the_robber(void **state)
{
	struct game g = given_turn("gifts=on", 1);

	given_hand(&g, BO, nearly_a_city);
	assert_false(bo_takes(&g, LEVEL_NORMAL, CARDS(0), cards_of(SHEEP, 1)));
	given_hand(&g, BO, cards_of(SHEEP, 3));
	assert_true(bo_takes(&g, LEVEL_NORMAL, CARDS(0), cards_of(SHEEP, 1)));
}

static struct cards some_cards(struct chance *chance)
{
	struct cards cards = { 0 };

	for (unsigned count = 1 + chance->below(chance, 3); count > 0; count--)
		cards.of[chance->below(chance, ORE + 1)]++;
	return cards;
}

/* Ann has every card, and makes offer after offer, but never pays more cards than she gets. */
static void no_run_of_offers_drains_it_or_goes_on_for_ever(void **state)
{
	struct quick_chance dice = quick_chance(1);
	int deals = 0;

	for (int seed = 0; seed < 6; seed++) {
		struct game g = given_turn("", seed);
		struct cards *hand = &g.players[BO].hand;
		int deals_before = deals;

		given_hand(&g, BO, CARDS(1, 1, 3, 1, 1));
		for (int offer = 0; offer < 1000; offer++) {
			struct cards give = some_cards(&dice.chance),
				     get = some_cards(&dice.chance);

			if (cards_total(&get) > cards_total(&give) ||
			    !bo_takes(&g, LEVEL_EASY + seed % 3, give, get))
				continue;
			cards_move(hand, &g.bank, give);
			cards_move(&g.bank, hand, get);
			deals++;
			assert_int_equal(cards_total(hand), 7);
			assert_false(bo_takes(&g, LEVEL_EASY + seed % 3, get, give));
		}
		assert_in_range(deals - deals_before, 0, 10);
	}
	assert_true(deals > 0);
}

/* Counts the offers of one game, and checks each, as the seats would make them after each roll. */
static void count_offers(int seed, int *on_turn, int *off_turn, int *turns)
{
	struct selfplay play;
	const struct game *g = &play.game;

	given_table(&play, "", 3, LEVEL_EASY, seed);
	while (selfplay_step(&play)) {
		if (game_duty(g, g->turn) != &duty_act || play.offered_in_turn == g->turn_number)
			continue;
		++*turns;
		for (int seat = 0; seat < g->player_count; seat++) {
			struct view view = view_of(g, seat);
			struct cards give, get;

			if (!player_propose(&view, LEVEL_NORMAL, &give, &get))
				continue;
			assert_true(cards_cover(&g->players[seat].hand, &give));
			assert_int_equal(cards_total(&give), cards_total(&get));
			if (seat != g->turn)
				assert_true(player_would_trade(&view, LEVEL_NORMAL, g->turn, &give,
				                               &get));
			++*(seat == g->turn ? on_turn : off_turn);
		}
	}
}

static void it_offers_now_and_then_what_it_would_take_itself(void **state)
{
	int on_turn = 0, off_turn = 0, turns = 0;

	for (int seed = 0; seed < 4; seed++)
		count_offers(seed, &on_turn, &off_turn, &turns);
	assert_in_range(on_turn, 1, turns / 3);
	assert_in_range(off_turn, 1, turns / 5);
}

int run_haggle_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_takes_what_helps_and_nothing_else),
		cmocka_unit_test(it_feeds_nobody_who_is_about_to_win),
		cmocka_unit_test(it_declines_a_gift_that_only_feeds_the_robber),
		cmocka_unit_test(no_run_of_offers_drains_it_or_goes_on_for_ever),
		cmocka_unit_test(it_offers_now_and_then_what_it_would_take_itself),
	};

	return cmocka_run_group_tests_name("haggling", tests, NULL, NULL);
}
