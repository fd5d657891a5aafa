/* What views, events and refusals give away, and what can be taken back. */
#include "engine/games/classic/classic.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static struct game given_hidden(const char *bo, const char *cy, enum dev_card dev)
{
	struct game *g = given_turn(3, "");

	given_cards(g, ANN, "sheep");
	given_cards(g, BO, bo);
	given_cards(g, CY, cy);
	given_dev_card(g, BO, dev);
	g->players[BO].dev_new[dev] = 1;
	return *g;
}

static bool look_alike(const struct game *one, const struct game *other, int seat)
{
	struct view first, second;

	game_view(one, seat, &first);
	game_view(other, seat, &second);
	return same_bytes(&first, &second, sizeof first);
}

static void games_that_differ_only_in_secrets_give_the_same_view(void **state)
{
	struct game one = given_hidden("2 wood", "ore", DEV_POINT);
	struct game other = given_hidden("wood ore", "wood", DEV_KNIGHT);

	assert_true(look_alike(&one, &other, ANN));
	assert_true(look_alike(&one, &other, NO_SEAT));
	assert_false(look_alike(&one, &other, BO));
}

static void a_view_keeps_the_totals_and_ones_own_cards(void **state)
{
	struct game g = given_hidden("2 wood", "ore", DEV_POINT);
	struct view view;

	game_view(&g, ANN, &view);
	assert_hand(&view.known, ANN, "sheep");
	assert_hand(&view.known, BO, "");
	assert_int_equal(game_hand_size(&view.known, BO), 2);
	assert_int_equal(game_dev_count(&view.known, BO), 1);
	assert_int_equal(game_deck_size(&view.known), 24);
	assert_int_equal(game_unseen_dev(&view.known, DEV_POINT), 5);
}

static struct event theft_with(const char *options)
{
	struct game *g = given_roll_due(3, options);

	given_settlement(g, BO, 0);
	given_cards(g, BO, "ore");
	assert_played(g, roll(ANN, 3, 4));
	assert_played(g, rob(ANN, 0, BO, ORE));
	return *last_event(&event_stole);
}

static void only_the_thief_and_the_victim_learn_what_was_stolen(void **state)
{
	struct event theft = theft_with("");

	assert_int_equal(event_for(&theft, ANN).facts.kind, ORE);
	assert_int_equal(event_for(&theft, BO).facts.kind, ORE);
	assert_int_equal(event_for(&theft, CY).facts.kind, NO_KIND);
	assert_int_equal(event_for(&theft, CY).secret.kind, NO_KIND);
	assert_int_equal(event_for(&theft, NO_SEAT).facts.kind, NO_KIND);
}

static void only_the_buyer_learns_which_card_was_drawn(void **state)
{
	struct game *g = given_turn(2, "");

	given_cards(g, ANN, "sheep wheat ore");
	assert_played(g, buy(ANN, DEV_PLENTY));
	assert_int_equal(event_for(last_event(&event_bought), ANN).facts.dev, DEV_PLENTY);
	assert_int_equal(event_for(last_event(&event_bought), BO).facts.dev, NO_DEV);
}

static void open_hands_hide_only_the_deck(void **state)
{
	struct event theft = theft_with("hands=open");
	struct game *g = given_turn(2, "hands=open");
	struct view view;

	assert_int_equal(event_for(&theft, NO_SEAT).facts.kind, ORE);
	given_cards(g, BO, "ore");
	given_dev_card(g, BO, DEV_POINT);
	game_view(g, NO_SEAT, &view);
	assert_hand(&view.known, BO, "ore");
	assert_points(&view.known, BO, 1);
	assert_int_equal(view.known.deck.top[DEV_KNIGHT], 0);
}

static bool is_revocable(struct game *g, struct move m)
{
	struct events caused = { 0 };

	assert_null(game_play(g, &m, &caused).why);
	return game_move_is_revocable(&m, &caused);
}

static void only_a_move_that_revealed_nothing_can_be_taken_back(void **state)
{
	struct game *g = given_roll_due(2, "");

	given_settlement(g, ANN, 12);
	given_settlement(g, BO, 0);
	given_cards(g, ANN, "6 wood brick sheep wheat");
	given_cards(g, BO, "2 ore");
	given_dev_card(g, ANN, DEV_KNIGHT);
	assert_false(is_revocable(g, roll(ANN, 1, 1)));
	assert_true(is_revocable(g, road(g, ANN, 12, 17)));
	assert_true(is_revocable(g, bank(g, ANN, "4 wood", "ore")));
	assert_false(is_revocable(g, trade(g, ANN, BO, "wood", "ore")));
	assert_false(is_revocable(g, buy(ANN, DEV_POINT)));
	assert_false(is_revocable(g, move_of(&move_knight, ANN)));
	assert_false(is_revocable(g, rob(ANN, 0, BO, ORE)));
	assert_true(is_revocable(g, end(ANN)));
}

int test_secrets(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(games_that_differ_only_in_secrets_give_the_same_view),
		cmocka_unit_test(a_view_keeps_the_totals_and_ones_own_cards),
		cmocka_unit_test(only_the_thief_and_the_victim_learn_what_was_stolen),
		cmocka_unit_test(only_the_buyer_learns_which_card_was_drawn),
		cmocka_unit_test(open_hands_hide_only_the_deck),
		cmocka_unit_test(only_a_move_that_revealed_nothing_can_be_taken_back),
	};

	return cmocka_run_group_tests_name("secrets", tests, NULL, NULL);
}
