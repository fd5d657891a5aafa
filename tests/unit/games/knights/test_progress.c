/* K28 to K32: drawing, holding and discarding progress cards, and who sees them. */
#include "tests/unit/games/knights/given.h"

static void given_four_cards(struct game *g, int seat)
{
	static const int cards[] = { CARD_CRANE, CARD_SMITH, CARD_MERCHANT, CARD_SPY };

	for (int i = 0; i < 4; i++)
		given_progress(g, seat, cards[i]);
}

/* Leaves only what lies under the decks. */
static void given_no_fresh_cards(struct game *g)
{
	for (int card = 0; card < PROGRESS_CARDS; card++)
		state_of(g)->decks.fresh[card] = 0;
}

static void k28_a_gate_draws_for_those_whose_level_reaches_the_red_die(void **state)
{
	struct game *g = knights_turn(4, "");

	given_level(g, ANN, POLITICS, 2);
	given_level(g, BO, POLITICS, 1);
	given_level(g, CY, POLITICS, 3);
	given_turn_of(g, BO);
	g->rolled = false;
	assert_played(g, roll3(BO, 6, 3, POLITICS));
	assert_refused(g, of_card(&move_draw, CY, CARD_CRANE), why_wrong_deck);
	assert_played(g, of_card(&move_draw, CY, CARD_SPY));
	assert_played(g, of_card(&move_draw, ANN, CARD_SPY));
	assert_played(g, end(BO));
	given_no_fresh_cards(g);
	assert_played(g, roll3(CY, 1, 1, POLITICS));
	assert_ptr_equal(game_duty(g, CY), &duty_act);
}

static void k29_points_lie_open_and_of_other_cards_only_the_deck_shows(void **state)
{
	struct game *g = knights_roll_due(2, "");
	struct view view;

	given_progress(g, ANN, CARD_CONSTITUTION);
	given_level(g, ANN, TRADE, 1);
	assert_played(g, roll3(ANN, 1, 1, TRADE));
	assert_played(g, of_card(&move_draw, ANN, CARD_FLEET));
	assert_int_equal(event_for(last_event(&event_drew), ANN).facts.dev, CARD_FLEET);
	assert_int_equal(event_for(last_event(&event_drew), BO).facts.dev, NO_DEV);
	game_view(g, BO, &view);
	assert_points(&view.known, ANN, 1);
	assert_false(is_in_hand(&view.known, ANN, CARD_FLEET));
	assert_int_equal(progress_count_from(&view.known, ANN, TRADE), 1);
	assert_int_equal(progress_count(&view.known, ANN), 1);
	assert_int_equal(progress_deck_size(&view.known, TRADE), 17);
}

static void k29_a_view_is_the_same_whichever_card_was_drawn_or_discarded(void **state)
{
	struct view views[2];

	for (int i = 0; i < 2; i++) {
		struct game *g = knights_roll_due(3, "");

		given_four_cards(g, BO);
		given_four_cards(g, CY);
		given_level(g, BO, SCIENCE, 1);
		given_level(g, CY, SCIENCE, 1);
		assert_played(g, roll3(ANN, 1, 1, SCIENCE));
		assert_played(g, of_card(&move_draw, BO, i ? CARD_MINING : CARD_INVENTOR));
		assert_played(g, of_card(&move_draw, CY, CARD_MEDICINE));
		assert_played(g, of_card(&move_drop, BO, i ? CARD_CRANE : CARD_SMITH));
		game_view(g, CY, &views[i]);
	}
	assert_true(same_bytes(&views[0], &views[1], sizeof views[0]));
}

static void k30_fifth_cards_are_discarded_in_any_order_and_go_under_in_playing_order(void **state)
{
	struct game *g = knights_roll_due(3, "");

	for (int seat = BO; seat <= CY; seat++) {
		given_four_cards(g, seat);
		given_level(g, seat, SCIENCE, 1);
	}
	assert_played(g, roll3(ANN, 1, 1, SCIENCE));
	assert_played(g, of_card(&move_draw, BO, CARD_MINING));
	assert_played(g, of_card(&move_draw, CY, CARD_MEDICINE));
	assert_refused(g, of_card(&move_drop, CY, CARD_MINING), why_no_such_card);
	assert_played(g, of_card(&move_drop, CY, CARD_SMITH));
	assert_played(g, of_card(&move_drop, BO, CARD_CRANE));
	assert_played(g, end(ANN));

	given_no_fresh_cards(g);
	assert_played(g, roll3(BO, 1, 1, SCIENCE));
	assert_refused(g, of_card(&move_draw, BO, CARD_SMITH), why_impossible_chance);
	assert_played(g, of_card(&move_draw, BO, CARD_CRANE));
	assert_played(g, of_card(&move_draw, CY, CARD_SMITH));
}

static void k30_the_player_on_turn_may_hold_five_but_not_end_so(void **state)
{
	struct game *g = knights_turn(2, "");

	given_four_cards(g, ANN);
	given_progress(g, ANN, CARD_PRINTER);
	assert_refused(g, of_card(&move_drop, ANN, CARD_SPY), why_few_enough_cards);
	given_progress(g, ANN, CARD_BISHOP);
	assert_refused(g, end(ANN), why_too_many_cards);
	assert_played(g, of_card(&move_drop, ANN, CARD_SPY));
	assert_played(g, end(ANN));
}

static void k31_any_number_are_played_after_the_roll_and_go_under_their_deck(void **state)
{
	struct game *g = knights_roll_due(2, "");

	given_progress(g, ANN, CARD_FLEET);
	given_progress(g, ANN, CARD_FLEET);
	assert_refused(g, of_kind(&move_fleet, ANN, ORE), why_roll_first);
	assert_played(g, roll3(ANN, 1, 1, FACE_SHIP));
	assert_played(g, of_kind(&move_fleet, ANN, ORE));
	assert_played(g, of_kind(&move_fleet, ANN, KIND_COIN));
	assert_refused(g, of_kind(&move_fleet, ANN, WOOD), why_no_such_card);
	assert_int_equal(progress_deck_size(g, TRADE), 18);
}

static void k32_only_what_all_can_see_keeps_a_card_from_being_played(void **state)
{
	struct game *g = knights_turn(2, "");

	given_progress(g, ANN, CARD_TRADE_MONOPOLY);
	assert_refused(g, of_kind(&move_trade_monopoly, ANN, KIND_COIN), why_no_effect);
	given_cards(g, BO, "wood");
	assert_played(g, of_kind(&move_trade_monopoly, ANN, KIND_COIN));
	assert_int_equal(progress_count(g, ANN), 0);
}

int test_progress(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(k28_a_gate_draws_for_those_whose_level_reaches_the_red_die),
		cmocka_unit_test(k29_points_lie_open_and_of_other_cards_only_the_deck_shows),
		cmocka_unit_test(k29_a_view_is_the_same_whichever_card_was_drawn_or_discarded),
		cmocka_unit_test(
			k30_fifth_cards_are_discarded_in_any_order_and_go_under_in_playing_order),
		cmocka_unit_test(k30_the_player_on_turn_may_hold_five_but_not_end_so),
		cmocka_unit_test(k31_any_number_are_played_after_the_roll_and_go_under_their_deck),
		cmocka_unit_test(k32_only_what_all_can_see_keeps_a_card_from_being_played),
	};

	return cmocka_run_group_tests_name("progress", tests, NULL, NULL);
}
