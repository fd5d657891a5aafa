/* The coach finds blunders, lets good play be, and knows no more than the seat did. */
#include <string.h>

#include "tests/unit/players/blunders.h"
#include "tests/unit/players/given.h"

#define CITY_PRICE CARDS([WHEAT] = 2, [ORE] = 3)

static struct review review, other_review;

static struct move first_legal(const struct game *g, const struct move_rule *rule)
{
	struct moves moves;

	game_legal_of(g, ANN, rule, &moves);
	assert_true(moves.count > 0);
	return moves.items[0];
}

static void follow(struct review *r, struct game *g, struct move move)
{
	review_add(r, g, &move);
	make(g, move);
}

static void review_one_move(struct review *r, struct game g, struct move move)
{
	review_start(r, ANN);
	review_add(r, &g, &move);
	review_finish(r);
}

static void assert_same_way(const struct way *one, const struct way *other)
{
	assert_memory_equal(&one->outlook, &other->outlook, sizeof one->outlook);
	assert_int_equal(one->course.count, other->course.count);
	for (int i = 0; i < one->course.count; i++)
		assert_true(
			is_same_decision(&one->course.steps[i].move, &other->course.steps[i].move));
}

static void assert_same_mistake(void)
{
	assert_int_equal(review.mistake_count, 1);
	assert_int_equal(other_review.mistake_count, 1);
	assert_same_way(&review.mistakes[0].better, &other_review.mistakes[0].better);
	assert_same_way(&review.mistakes[0].worse, &other_review.mistakes[0].worse);
}

static void a_city_that_is_not_built_is_told_with_its_reasons(void **state)
{
	struct game g = given_turn("", 1);
	struct contrast why[2];

	given_hand(&g, ANN, CITY_PRICE);
	review_one_move(&review, g, move_of(&move_end, ANN));
	const struct finding *f = &review.mistakes[0];

	assert_int_equal(review.mistake_count, 1);
	assert_ptr_equal(finding_key_move(f)->move.rule, &move_city);
	assert_int_equal(outlook_contrasts(&f->better.outlook, &f->worse.outlook, why, 2), 2);
	assert_int_equal(why[0].measure, MEASURE_HALF_POINTS);
	assert_int_equal(why[0].better, 6);
	assert_int_equal(why[0].worse, 4);
	assert_int_equal(why[1].measure, MEASURE_INCOME);
}

static void one_fault_in_three_turns_is_told_once(void **state)
{
	struct game g = given_turn("", 1);
	struct move end = move_of(&move_end, ANN);

	given_hand(&g, ANN, CITY_PRICE);
	review_start(&review, ANN);
	for (int turn = 0; turn < 3; turn++, g.turn_number += g.player_count)
		review_add(&review, &g, &end);
	review_finish(&review);
	assert_int_equal(review.judged, 3);
	assert_int_equal(review.mistake_count, 1);
}

static void the_best_moves_in_any_order_are_no_mistake(void **state)
{
	struct game start = given_turn("", 1);
	struct move plan[LONGEST_COURSE];
	int count = 0, orders = 0;

	given_hand(&start, ANN,
	           CARDS([WOOD] = 2, [BRICK] = 2, [SHEEP] = 1, [WHEAT] = 3, [ORE] = 3));
	for (struct game g = start;
	     (plan[count] = advice_for(&g, ANN, LEVEL_HARD).move).rule != &move_end;)
		make(&g, plan[count++]);
	assert_int_equal(count, 3);
	for (int order = 0; order < 27; order++) {
		const int steps[] = { order % 3, order / 3 % 3, order / 9 };
		struct game g = start;
		int made = 0;

		review_start(&review, ANN);
		for (; made < count && !game_check(&g, &plan[steps[made]]).why; made++)
			follow(&review, &g, plan[steps[made]]);
		if (made < count)
			continue;
		follow(&review, &g, move_of(&move_end, ANN));
		assert_int_equal(review.judged, 4);
		assert_int_equal(review.mistake_count, 0);
		orders++;
	}
	assert_true(orders >= 3);
}

static void hidden_cards_change_no_verdict(void **state)
{
	struct game g = given_turn("", 2), other;

	given_hand(&g, ANN, CARDS([WHEAT] = 2));
	given_dev(&g, ANN, DEV_MONOPOLY);
	other = g;
	given_hand(&g, BO, CARDS([ORE] = 7));
	given_hand(&g, CY, CARDS([WOOD] = 3, [SHEEP] = 4));
	given_dev(&g, BO, DEV_POINT);
	given_hand(&other, BO, CARDS([ORE] = 2, [WOOD] = 1, [SHEEP] = 4));
	given_hand(&other, CY, CARDS([ORE] = 5, [WOOD] = 2));
	given_dev(&other, BO, DEV_KNIGHT);
	struct move monopoly = move_of(&move_monopoly, ANN);

	monopoly.kind = BRICK;
	review_one_move(&review, g, monopoly);
	review_one_move(&other_review, other, monopoly);
	assert_same_mistake();
}

static void the_card_that_was_drawn_and_later_dice_change_no_verdict(void **state)
{
	struct review *const reviews[] = { &review, &other_review };

	for (int lucky = 0; lucky < 2; lucky++) {
		struct game g = given_turn("", 1);
		struct move buy = move_of(&move_buy, ANN), roll = move_of(&move_roll, BO);

		given_hand(&g, ANN, CARDS([SHEEP] = 1, [WHEAT] = 2, [ORE] = 3));
		buy.drawn = lucky ? DEV_POINT : DEV_KNIGHT;
		roll.dice[0] = 2;
		roll.dice[1] = lucky ? 4 : 5;
		review_start(reviews[lucky], ANN);
		const struct move moves[] = { buy, move_of(&move_end, ANN), roll };

		for (int i = 0; i < 3; i++) {
			review_add(reviews[lucky], &g, &moves[i]);
			assert_null(game_play(&g, &moves[i], NULL).why);
		}
		review_finish(reviews[lucky]);
	}
	assert_same_mistake();
}

static void a_trade_is_judged_for_each_side(void **state)
{
	struct game g = given_turn("", 1);
	struct move trade = move_of(&move_trade, ANN);

	trade.other = BO;
	trade.give = CARDS([WOOD] = 1);
	trade.get = CITY_PRICE;
	given_hand(&g, ANN, trade.give);
	given_hand(&g, BO, trade.get);
	review_one_move(&review, g, trade);
	assert_int_equal(review.mistake_count, 0);
	assert_true(review.has_best);

	review_start(&review, BO);
	review_add(&review, &g, &trade);
	review_finish(&review);
	assert_int_equal(review.mistake_count, 1);
	assert_false(review.has_best);
}

static void pieces_that_were_placed_for_a_player_are_not_judged(void **state)
{
	struct selfplay play;

	given_table(&play, "draft=auto", 3, LEVEL_EASY, 1);
	review_one_move(&review, play.game, first_legal(&play.game, &move_settle));
	assert_int_equal(review.judged, 0);
}

/* In the first two games that give the chance to make it. */
static int times_found(const char *settings, int players, int blunder)
{
	struct selfplay play;
	int found = 0;

	for (int seed = 1, planted = 0; planted < 2; seed++) {
		given_table(&play, settings, players, LEVEL_HARD, seed);
		struct history *history = history_play(&play, seed % players, &blunders[blunder]);

		if (history->blunder_at >= 0) {
			history_review(history, seed % players, &review);
			planted++;
			found += history_blunder_is_told(history, &review);
		}
		history_free(history);
	}
	return found;
}

/* A blunder may cost nothing, if the game is lost by then. */
static void planted_blunders_are_found_in_every_game(void **state)
{
	assert_int_equal(times_found("points=4", 3, WIN_MISSED), 2);
	assert_int_equal(times_found("rules=classic", 3, POOR_START), 2);
	assert_in_range(times_found("rules=classic", 3, OWN_HEX_ROBBED), 1, 2);
	assert_in_range(times_found("rules=seafarers", 3, CITY_UNBUILT), 1, 2);
	assert_in_range(times_found("rules=knights", 3, HAND_GIVEN_AWAY), 1, 2);
	assert_in_range(times_found("rules=inca", 3, CITY_UNBUILT), 1, 2);
	assert_in_range(times_found("rules=armed", 2, HAND_GIVEN_AWAY), 1, 2);
}

static int mistakes_of(enum level level)
{
	struct selfplay play;
	int count = 0;

	for (int seed = 0; seed < 3; seed++) {
		given_table(&play, "points=6", 3, level, seed);
		struct history *history = history_play(&play, NO_SEAT, NULL);

		history_review(history, seed, &review);
		count += review.mistake_count;
		history_free(history);
	}
	return count;
}

static void easy_is_told_of_more_mistakes_than_hard(void **state)
{
	int hard = mistakes_of(LEVEL_HARD);

	assert_in_range(hard, 0, 2);
	assert_true(mistakes_of(LEVEL_EASY) >= hard + 3);
}

int run_review_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_city_that_is_not_built_is_told_with_its_reasons),
		cmocka_unit_test(one_fault_in_three_turns_is_told_once),
		cmocka_unit_test(the_best_moves_in_any_order_are_no_mistake),
		cmocka_unit_test(hidden_cards_change_no_verdict),
		cmocka_unit_test(the_card_that_was_drawn_and_later_dice_change_no_verdict),
		cmocka_unit_test(a_trade_is_judged_for_each_side),
		cmocka_unit_test(pieces_that_were_placed_for_a_player_are_not_judged),
		cmocka_unit_test(planted_blunders_are_found_in_every_game),
		cmocka_unit_test(easy_is_told_of_more_mistakes_than_hard),
	};

	return cmocka_run_group_tests_name("review", tests, NULL, NULL);
}
