/* What sets the expert apart: its count of the cards, its chances, and the choices that it makes by
 * them. */
#include "tests/unit/players/given.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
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

static void step_counting(struct game *g, struct card_count counts[], const struct move_rule *rule)
{
	struct quick_chance chance = quick_chance(1);
	struct events events = { 0 };
	struct game before = *g;
	struct moves moves;

	game_legal_of(g, ANN, rule, &moves);
	assert_true(moves.count > 0);
	game_draw(g, &moves.items[0], &chance.chance);
	assert_null(game_play(g, &moves.items[0], &events).why);
	card_counts_follow(counts, &before, g, &events);
}

/* What bo makes of a turn in which ann holds two cards, makes `move` if there is one, and ends. */
static int unplayed_after(const struct move_rule *move)
{
	struct card_count counts[MAX_SEATS] = { 0 };
	struct game g = given_turn("", 1);

	given_dev(&g, ANN, DEV_POINT);
	given_dev(&g, ANN, DEV_MONOPOLY);
	given_hand(&g, ANN, g.rules->dev_card_price);
	if (move)
		step_counting(&g, counts, move);
	step_counting(&g, counts, &move_end);
	return counts[BO].unplayed_dev[ANN];
}

static void a_card_counts_as_unplayed_only_if_it_could_have_been_played(void **state)
{
	assert_int_equal(unplayed_after(NULL), 2);
	assert_int_equal(unplayed_after(&move_buy), 2);
	assert_int_equal(unplayed_after(&move_monopoly), 0);
}

static float chance_of_ann(const struct planner *planner, const struct position *position)
{
	return 1 / (1 + expf(-position_worth(planner, position)));
}

static void a_new_card_is_worth_the_average_of_what_it_may_be(void **state)
{
	struct quick_chance random = quick_chance(1);
	struct move buy = move_of(&move_buy, ANN);
	struct position before, after;
	struct planner planner;

	for (int points = 3; points <= 10; points += 7) { /* at 3, a point card wins */
		struct game g = given_turn("", 1);
		float average = 0;

		g.options.points = points;
		given_hand(&g, ANN, g.rules->dev_card_price);
		struct view view = view_of(&g, ANN);

		planner_init(&planner, &view, LEVEL_EXPERT, &random.chance);
		position_imagine(&planner, &before);
		for (int dev = 0; dev < DEV_CARDS; dev++) {
			buy.drawn = dev;
			position_after_outcome(&planner, &before, &buy, &after);
			average += planner.draws[dev] * chance_of_ann(&planner, &after);
		}
		position_after(&planner, &before, buy, 0, &after);
		assert_float_equal(chance_of_ann(&planner, &after), average, 0.001F);
	}
}

static void an_expert_keeps_the_price_of_a_city_when_it_discards(void **state)
{
	struct game g = given_turn("", 1);
	struct move seven = move_of(&move_roll, ANN);

	g.rolled = false;
	seven.dice[0] = 3;
	seven.dice[1] = 4;
	given_hand(&g, ANN, CARDS([SHEEP] = 5, [WHEAT] = 2, [ORE] = 3));
	assert_null(game_play(&g, &seven, NULL).why);
	make(&g, advice_for(&g, ANN, LEVEL_EXPERT).move);
	assert_memory_equal(&g.players[ANN].hand, &CARDS([WHEAT] = 2, [ORE] = 3),
	                    sizeof(struct cards));
}

/* The sum of ann's chances after some drafts against two `hard`. */
static float starts_of(const struct skill *skill)
{
	struct quick_chance random = quick_chance(1);
	struct position position;
	struct planner planner;
	struct selfplay play;
	float sum = 0;

	for (int seed = 0; seed < 8; seed++) {
		given_table(&play, "", 3, LEVEL_HARD, seed);
		play.levels[ANN] = LEVEL_EXPERT;
		play.skills[LEVEL_EXPERT] = skill;
		while (play.game.turn_number == 0)
			assert_true(selfplay_step(&play));
		struct view view = view_of(&play.game, ANN);

		planner_init(&planner, &view, LEVEL_EXPERT, &random.chance);
		position_imagine(&planner, &position);
		sum += chance_of_ann(&planner, &position);
	}
	return sum;
}

static void foreseeing_how_hard_places_gives_better_starts(void **state)
{
	struct skill greedy = { .draft_trials = 6, .second_sites = 3 }, foreseeing = greedy;

	foreseeing.expects_hard = true;
	assert_true(starts_of(&foreseeing) > starts_of(&greedy));
}

int run_expert_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(with_two_players_the_count_is_exact),
		cmocka_unit_test(counting_makes_far_better_guesses),
		cmocka_unit_test(only_those_who_saw_a_theft_know_its_card),
		cmocka_unit_test(chances_add_up_and_favour_the_winner_near_the_end),
		cmocka_unit_test(an_expert_asks_for_the_card_that_completes_a_city),
		cmocka_unit_test(a_card_counts_as_unplayed_only_if_it_could_have_been_played),
		cmocka_unit_test(a_new_card_is_worth_the_average_of_what_it_may_be),
		cmocka_unit_test(an_expert_keeps_the_price_of_a_city_when_it_discards),
		cmocka_unit_test(foreseeing_how_hard_places_gives_better_starts),
	};

	return cmocka_run_group_tests_name("expert", tests, NULL, NULL);
}
