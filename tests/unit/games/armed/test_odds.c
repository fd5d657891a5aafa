/* The odds that are worked out agree with a sum by hand, with every roll, and with random ones. */
#include <math.h>

#include "base/array.h"
#include "tests/unit/games/armed/given.h"

enum { SIMULATED = 4000 };

static const struct line_up {
	const char *hex;
	struct fighter fighters[MAX_FIGHTERS];
} line_ups[] = {
	{ "K", { { ANN, UNIT_I1, 2 }, { BO, UNIT_I1, 2 } } },
	{ "K",
	  { { ANN, UNIT_T1, 3 }, { ANN, UNIT_I1, 1 }, { BO, UNIT_I1, 2 }, { BO, UNIT_I2, 1 } } },
	{ "K",
	  { { ANN, UNIT_A1, 2 }, { ANN, UNIT_T1, 1 }, { BO, UNIT_A1, 1 }, { BO, UNIT_I1, 2 } } },
	{ "K", { { ANN, UNIT_I1, 1 }, { BO, UNIT_A1, 4 } } },
	{ "P",
	  { { ANN, UNIT_A1, 1 }, { ANN, UNIT_B1, 4 }, { BO, UNIT_B1, 2 }, { BO, UNIT_I1, 1 } } },
	{ "P",
	  { { ANN, UNIT_A1, 2 }, { ANN, UNIT_A2, 2 }, { BO, UNIT_A1, 1 }, { BO, UNIT_B1, 1 } } },
};

static struct game *given_line_up(const struct line_up *l)
{
	struct game *g = given_war();

	for (int i = 0; i < MAX_FIGHTERS && l->fighters[i].strength > 0; i++)
		given_unit(g, l->fighters[i].seat, l->fighters[i].unit, l->hex,
		           l->fighters[i].strength);
	return g;
}

static void assert_near(double found, double expected, double margin)
{
	if (fabs(found - expected) > margin)
		fail_msg("%.6f is not within %g of %.6f", found, margin, expected);
}

static void assert_odds_near(const struct odds *found, const struct odds *expected, double margin)
{
	assert_near(found->takes, expected->takes, margin);
	for (int seat = 0; seat < SIDES; seat++) {
		assert_near(found->any_lost[seat], expected->any_lost[seat], margin);
		assert_near(found->units_lost[seat], expected->units_lost[seat], 2 * margin);
	}
}

static int awaited(const struct game *g)
{
	return game_duty(g, ANN) ? ANN : BO;
}

/* Makes any retreats, and adds the ending to `odds`. Returns false while the rounds go on. */
static bool count_ending(struct game *g, hex_id hex, double chance, struct odds *odds)
{
	struct moves exits;

	while (game_duty(g, awaited(g)) == &duty_retreat) {
		game_legal(g, awaited(g), &exits);
		assert_null(game_play(g, &exits.items[0], NULL).why);
	}
	if (battle_of(g)->hex != NO_HEX)
		return false;
	odds->takes += chance * (units_at(g, ANN, hex) > 0);
	for (int seat = 0; seat < SIDES; seat++) {
		odds->any_lost[seat] += chance * (units_lost(g, seat) > 0);
		odds->units_lost[seat] += chance * units_lost(g, seat);
	}
	return true;
}

/* Plays each die as a hit and as a miss, through the rules themselves. */
static void play_every_roll(struct game *g, hex_id hex, double chance, struct odds *odds)
{
	if (count_ending(g, hex, chance, odds))
		return;
	const struct battle *b = battle_of(g);
	struct move m = battle_ordered_move(g, awaited(g));
	int dice = m.rule == &move_fire ? unit_of(g, b->seat, b->unit)->strength : 0;
	double hit = hits_on(type_of(b->unit), false, armed_move(&m)->target) / 6.0;

	for (unsigned pattern = 0; pattern < 1U << dice; pattern++) {
		struct game next = *g;
		double share = chance;

		for (int die = 0; die < dice; die++) {
			armed_move(&m)->dice[die] = pattern >> die & 1 ? 1 : 6;
			share *= pattern >> die & 1 ? hit : 1 - hit;
		}
		assert_null(game_play(&next, &m, NULL).why);
		play_every_roll(&next, hex, share, odds);
	}
}

/*
 * The defender fires first, and each shot hits one time in three. The attacker wins after one miss
 * or after three: 2/9 + 8/81. The defender wins at once or after two misses: 1/3 + 4/27.
 */
static void two_lone_infantry_fare_as_worked_out_by_hand(void **state)
{
	struct line_up duel = { "K", { { ANN, UNIT_I1, 1 }, { BO, UNIT_I1, 1 } } };
	struct fight f = fight_at(given_line_up(&duel), ANN, at("K"));
	struct odds odds = fight_odds(&f, 1, 0);

	assert_odds_near(
		&odds,
		&(struct odds){ 26.0 / 81, { 13.0 / 27, 26.0 / 81 }, { 13.0 / 27, 26.0 / 81 } },
		1e-12);
	odds = fight_odds(&f, 2, 1);
	assert_odds_near(&odds, &(struct odds){ 1.0 / 3, { 0, 1.0 / 3 }, { 0, 1.0 / 3 } }, 1e-12);
}

static void the_odds_equal_those_of_every_possible_roll(void **state)
{
	for (const struct line_up *l = line_ups; l < line_ups + COUNT_OF(line_ups); l++) {
		struct game *g = given_line_up(l);
		struct fight f = fight_at(g, ANN, at(l->hex));
		struct odds exact = fight_odds(&f, 1, 0), played = { 0 };

		assert_played(g, attack(ANN, l->hex));
		play_every_roll(g, at(l->hex), 1, &played);
		assert_odds_near(&played, &exact, 1e-9);
	}
}

static void simulated_battles_agree_with_the_odds(void **state)
{
	const double four_standard_errors = 4 * 0.5 / sqrt(SIMULATED);
	struct quick_chance dice = quick_chance(1);

	for (const struct line_up *l = line_ups; l < line_ups + COUNT_OF(line_ups); l++) {
		struct game *start = given_line_up(l);
		struct fight f = fight_at(start, ANN, at(l->hex));
		struct odds exact = fight_odds(&f, 1, 0), seen = { 0 };

		assert_played(start, attack(ANN, l->hex));
		for (int battle = 0; battle < SIMULATED; battle++) {
			struct game g = *start;

			while (!count_ending(&g, at(l->hex), 1.0 / SIMULATED, &seen)) {
				struct move m = battle_ordered_move(&g, awaited(&g));

				game_draw(&g, &m, &dice.chance);
				assert_null(game_play(&g, &m, NULL).why);
			}
		}
		assert_odds_near(&seen, &exact, four_standard_errors);
	}
}

int test_odds(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(two_lone_infantry_fare_as_worked_out_by_hand),
		cmocka_unit_test(the_odds_equal_those_of_every_possible_roll),
		cmocka_unit_test(simulated_battles_agree_with_the_odds),
	};

	return cmocka_run_group_tests_name("odds", tests, NULL, NULL);
}
