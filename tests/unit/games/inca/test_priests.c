/* I21: the High Priests. */
#include "tests/unit/games/inca/given.h"

static struct move take(int seat, enum priest priest)
{
	struct move m = move_of(&move_priest, seat);

	inca_move(&m)->priest = priest;
	return m;
}

static struct game *given_second_tribe_founded(const char *options)
{
	struct game *g = given_turn(3, options);

	given_tribe(g, ANN, PATH(0, 2, 4));
	given_built(g, city(ANN, 0));
	assert_played(g, settle(ANN, 30));
	return g;
}

static void i21_a_priest_is_taken_on_founding_a_second_tribe_if_they_are_in_play(void **state)
{
	struct game *g = given_second_tribe_founded("rules=inca priests=off");

	assert_refused(g, take(ANN, PRIEST_SUN), why_nothing_owed);

	g = given_second_tribe_founded("rules=inca priests=on");
	inca_state(g)->priest_taken[PRIEST_SUN] = true;
	assert_refused(g, roll(BO, 1, 1), why_owed_first);
	assert_refused(g, take(ANN, PRIEST_SUN), why_priest_gone);
	assert_played(g, take(ANN, PRIEST_SEA));
	assert_int_equal(inca_state(g)->players[ANN].priest, PRIEST_SEA);
	assert_ptr_equal(game_duty(g, BO), &duty_roll);
}

/* ann holds the priest, and has yet to roll. */
static struct game *given_priest(enum priest priest)
{
	struct game *g = given_roll_due(3, "rules=inca priests=on");

	given_tribe(g, ANN, PATH(1));
	inca_state(g)->players[ANN].priest = priest;
	return g;
}

static void i21_the_sun_names_the_dice_once(void **state)
{
	struct game *g = given_priest(PRIEST_SUN);
	struct move sun = roll(ANN, 2, 7);

	sun.rule = &move_sun;
	assert_refused(g, sun, why_no_such_dice);
	sun.dice[1] = 4;
	assert_played(g, sun);
	assert_hand(g, ANN, "wood");
	assert_refused(g, roll(ANN, 1, 1), why_already_rolled);
	given_turn_of(g, CY);
	assert_played(g, end(CY));
	assert_refused(g, sun, why_priest_not_held);
}

static void i21_the_moon_shelters_until_the_next_turn(void **state)
{
	struct game *g = given_priest(PRIEST_MOON);

	given_cards(g, ANN, "10 ore");
	assert_played(g, move_of(&move_moon, ANN));
	assert_played(g, roll(ANN, 1, 1));
	assert_played(g, end(ANN));
	assert_played(g, roll(BO, 3, 4));
	assert_refused(g, rob(BO, hex_with(g, "wood", 6), ANN, INCA_ORE), why_not_a_victim);
	assert_played(g, rob(BO, hex_with(g, "wood", 6), NO_SEAT, NO_KIND));
	given_turn_of(g, CY);
	assert_played(g, end(CY));
	assert_played(g, roll(ANN, 3, 4));
	assert_int_equal(game_discard_owed(g, ANN), 5);
}

static void i21_the_earth_makes_one_building_produce_but_for_the_robbers_hex(void **state)
{
	struct game *g = given_priest(PRIEST_EARTH);
	struct move earth = city(ANN, 3);

	earth.rule = &move_earth;
	given_city(g, ANN, 1);
	g->robber = hex_with(g, "coca", 4);
	assert_refused(g, earth, why_roll_first);
	assert_played(g, roll(ANN, 1, 1));
	assert_refused(g, earth, why_no_building_there);
	earth.corner = 1;
	assert_played(g, earth);
	assert_hand(g, ANN, "2 wood 2 coca");
}

static void i21_the_sea_swaps_up_to_three_cards_one_for_one(void **state)
{
	struct game *g = given_priest(PRIEST_SEA);

	given_cards(g, ANN, "2 fish 2 wood");
	assert_played(g, roll(ANN, 1, 1));
	assert_refused(g, exchange(g, &move_sea, ANN, "2 fish 2 wood", "4 ore"), why_one_for_one);
	assert_refused(g, exchange(g, &move_sea, ANN, "fish", "2 ore"), why_one_for_one);
	assert_played(g, exchange(g, &move_sea, ANN, "2 fish wood", "2 ore wool"));
	assert_hand(g, ANN, "wood 2 ore wool");
}

static void i21_thunder_places_two_roads_and_is_not_the_turns_card(void **state)
{
	struct game *g = given_priest(PRIEST_THUNDER);

	given_dev_card(g, ANN, DEV_PLENTY);
	assert_played(g, roll(ANN, 1, 1));
	assert_played(g, move_of(&move_thunder, ANN));
	assert_played(g, road(g, ANN, 1, 7));
	assert_played(g, road(g, ANN, 7, 2));
	assert_played(g, plenty(g, ANN, "fish ore"));
}

int test_inca_priests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			i21_a_priest_is_taken_on_founding_a_second_tribe_if_they_are_in_play),
		cmocka_unit_test(i21_the_sun_names_the_dice_once),
		cmocka_unit_test(i21_the_moon_shelters_until_the_next_turn),
		cmocka_unit_test(i21_the_earth_makes_one_building_produce_but_for_the_robbers_hex),
		cmocka_unit_test(i21_the_sea_swaps_up_to_three_cards_one_for_one),
		cmocka_unit_test(i21_thunder_places_two_roads_and_is_not_the_turns_card),
	};

	return cmocka_run_group_tests_name("inca_priests", tests, NULL, NULL);
}
