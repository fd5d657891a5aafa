/* What sets the expert apart: its count of the cards, its chances, its offers and its looking
 * ahead. */
#include "tests/unit/players/given.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "engine/players/lookahead.h"
#include "engine/players/win_chances.h"

static const char *const every_game[] = { "", "rules=seafarers", "rules=knights",
	                                  "rules=inca priests=on", "rules=armed" };

static void given_counted_table(struct selfplay *play, const char *settings, int players)
{
	given_table(play, settings, strstr(settings, "armed") ? 2 : players, LEVEL_EASY, 4);
	play->counts_cards = true;
}

static float error_of(const struct card_count *count, const struct game *g)
{
	float error = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		for (int kind = 0; kind < MAX_KINDS; kind++)
			error +=
				fabsf(count->expected[seat][kind] - g->players[seat].hand.of[kind]);
	}
	return error;
}

static void with_two_players_the_count_is_exact(void **state)
{
	struct selfplay play;

	for (int i = 0; i < COUNT_OF(every_game); i++) {
		if (strstr(every_game[i], "inca")) /* it takes three */
			continue;
		given_counted_table(&play, every_game[i], 2);
		while (play.moves < 200 && selfplay_step(&play))
			assert_true(error_of(&play.counts[ANN], &play.game) < 0.01F);
	}
}

static int wrong_cards(const struct game *g, const struct card_count *count, struct chance *chance)
{
	struct view view = view_of(g, ANN);
	struct position guess;
	struct planner planner;
	int wrong = 0;

	planner_init(&planner, &view, LEVEL_EXPERT, chance);
	planner.count = count;
	position_imagine(&planner, &guess);
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct cards *guessed = &guess.game.players[seat].hand;
		struct cards missed = cards_lacking(guessed, &g->players[seat].hand);

		assert_int_equal(cards_total(guessed), game_hand_size(g, seat));
		wrong += cards_total(&missed);
	}
	return wrong;
}

static void counting_makes_far_better_guesses(void **state)
{
	struct quick_chance random = quick_chance(1);
	struct selfplay play;
	int with = 0, without = 0;

	for (int i = 0; i < COUNT_OF(every_game); i++) {
		given_counted_table(&play, every_game[i], 4);
		while (play.moves < 200 && selfplay_step(&play)) {
			with += wrong_cards(&play.game, &play.counts[ANN], &random.chance);
			without += wrong_cards(&play.game, NULL, &random.chance);
		}
	}
	assert_true(3 * with < without);
}

/* bo holds a wood and an ore, which all have seen, and ann steals `kind`. */
static void count_theft(int kind, struct card_count counts[MAX_SEATS])
{
	struct game before = given_turn("", 1), after;
	struct events events = { .count = 1 };

	given_hand(&before, BO, CARDS([WOOD] = 1, [ORE] = 1));
	after = before;
	cards_move(&after.players[BO].hand, &after.players[ANN].hand, cards_of(kind, 1));
	events.items[0] = (struct event){ &event_stole, .witnesses = 1 << ANN | 1 << BO,
		                          .secret = { kind, NO_DEV } };
	memset(counts, 0, MAX_SEATS * sizeof *counts);
	for (int seat = ANN; seat <= CY; seat++)
		counts[seat].expected[BO][WOOD] = counts[seat].expected[BO][ORE] = 1;
	card_counts_follow(counts, &before, &after, &events);
}

static void only_those_who_saw_a_theft_know_its_card(void **state)
{
	struct card_count wood[MAX_SEATS], ore[MAX_SEATS];

	count_theft(WOOD, wood);
	count_theft(ORE, ore);
	assert_memory_equal(&wood[CY], &ore[CY], sizeof wood[CY]);
	assert_float_equal(wood[CY].expected[ANN][ORE], 0.5F, 0.001F);
	assert_float_equal(wood[CY].expected[BO][ORE], 0.5F, 0.001F);
	assert_float_equal(wood[BO].expected[ANN][WOOD], 1, 0.001F);
	assert_float_equal(wood[ANN].expected[BO][WOOD], 0, 0.001F);
}

static void chances_add_up_and_favour_the_winner_near_the_end(void **state)
{
	for (int i = 0; i < COUNT_OF(every_game); i++) {
		float chances[MAX_SEATS], last[MAX_SEATS] = { 0 };
		struct selfplay play;

		given_counted_table(&play, every_game[i], 3);
		for (int turn = 0; selfplay_step(&play); turn = play.game.turn_number) {
			struct view view = view_of(&play.game, play.game.turn);

			if (play.game.turn_number == turn)
				continue;
			win_chances(&view, last);
			assert_float_equal(last[0] + last[1] + last[2], 1, 0.001F);
		}
		struct view end = view_of(&play.game, NO_SEAT);

		win_chances(&end, chances);
		assert_float_equal(chances[play.game.winner], 1, 0.001F);
		assert_true(last[play.game.winner] > 1.0F / play.game.player_count);
	}
}

static void an_expert_asks_for_the_card_that_completes_a_city(void **state)
{
	struct game g = given_turn("", 1);
	struct move deals[MAX_DEALS];

	given_hand(&g, ANN, CARDS([WOOD] = 1, [WHEAT] = 2, [ORE] = 2));
	given_hand(&g, CY, CARDS([ORE] = 2));
	struct view view = view_of(&g, ANN);

	assert_true(player_list_deals(&view, LEVEL_EXPERT, &(struct aids){ 0 }, 0, deals) > 0);
	assert_int_equal(deals[0].other, CY);
	assert_memory_equal(&deals[0].give, &CARDS([WOOD] = 1), sizeof(struct cards));
	assert_memory_equal(&deals[0].get, &CARDS([ORE] = 1), sizeof(struct cards));
	assert_int_equal(player_list_deals(&view, LEVEL_EXPERT, &(struct aids){ 0 }, 3, deals), 0);
}

static void playing_on_overrules_the_network_only_in_a_close_choice(void **state)
{
	struct quick_chance random = quick_chance(1);
	struct game g = given_turn("", 1);
	struct planner planner;
	struct moves cities;

	given_hand(&g, ANN, CARDS([WHEAT] = 4, [ORE] = 6));
	game_legal_of(&g, ANN, &move_city, &cities);
	struct view view = view_of(&g, ANN);
	struct plan end = { move_of(&move_end, ANN) }, city = { cities.items[0] };

	planner_init(&planner, &view, LEVEL_EXPERT, &random.chance);
	struct plan close[] = { end, city }, clear[] = { end, city }, right[] = { city, end };

	close[0].worth = right[0].worth = 0.01F;
	clear[0].worth = 1;
	assert_ptr_equal(best_after_a_round(&planner, close, 2), &close[1]);
	assert_ptr_equal(best_after_a_round(&planner, clear, 2), &clear[0]);
	assert_ptr_equal(best_after_a_round(&planner, right, 2), &right[0]);
}

int run_expert_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(with_two_players_the_count_is_exact),
		cmocka_unit_test(counting_makes_far_better_guesses),
		cmocka_unit_test(only_those_who_saw_a_theft_know_its_card),
		cmocka_unit_test(chances_add_up_and_favour_the_winner_near_the_end),
		cmocka_unit_test(an_expert_asks_for_the_card_that_completes_a_city),
		cmocka_unit_test(playing_on_overrules_the_network_only_in_a_close_choice),
	};

	return cmocka_run_group_tests_name("expert", tests, NULL, NULL);
}
