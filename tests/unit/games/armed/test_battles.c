/* Combat: A19 to A25. */
#include "engine/games/list.h"
#include "engine/json/save.h"
#include "tests/unit/games/armed/given.h"

static bool is_fought(const struct game *g)
{
	return battle_of(g)->hex != NO_HEX;
}

static struct move hits(int seat, int unit, int count, int other_unit, int other_count)
{
	struct move m = move_of(&move_hits, seat);

	armed_move(&m)->hits[unit] = count;
	armed_move(&m)->hits[other_unit] = other_count;
	return m;
}

static void a19_a_battle_waits_only_while_a_second_unit_could_join(void **state)
{
	struct game *g = given_war(), waiting;

	given_unit(g, BO, UNIT_I1, "AB", 1);
	given_unit(g, ANN, UNIT_I1, "U", 1);
	given_unit(g, ANN, UNIT_I2, "AI", 1);
	assert_refused(g, attack(ANN, "AB"), why_no_battle_there);
	assert_played(g, march(ANN, UNIT_I1, "AB"));
	assert_false(is_fought(g));
	assert_refused(g, end(ANN), why_battle_waits);
	waiting = *g;

	assert_played(g, attack(ANN, "AB"));
	assert_true(is_fought(g));
	assert_refused(g, march(ANN, UNIT_I2, "AB"), why_owed_first);
	*g = waiting;
	assert_played(g, march(ANN, UNIT_I2, "AB"));
	assert_true(is_fought(g));
	*g = waiting;
	assert_played(g, march(ANN, UNIT_I2, "AH"));
	assert_true(is_fought(g));
}

static void a19_one_battle_follows_another(void **state)
{
	struct game *g = given_war();

	given_unit(g, BO, UNIT_I1, "U", 1);
	given_unit(g, BO, UNIT_I2, "V", 1);
	given_unit(g, ANN, UNIT_I1, "AB", 1);
	given_unit(g, ANN, UNIT_I2, "AB", 1);
	assert_played(g, march(ANN, UNIT_I1, "U"));
	assert_played(g, march(ANN, UNIT_I2, "V"));
	assert_int_equal(battle_of(g)->hex, at("U"));
	assert_played(g, retreat(BO, "AA"));
	assert_int_equal(battle_of(g)->hex, at("V"));
}

/* Returns who has the first slot, having checked that the slots alternate for two rounds. */
static int first_to_fire(enum unit_type attacker, enum unit_type defender, const char *hex)
{
	struct game *g = given_war();
	struct quick_chance dice = quick_chance(0);
	int first = NO_SEAT, slots = 0;

	given_links(g, ANN, piece_type(&ruleset_armed, &piece_ship), PATH(24, 28, 33, 39));
	given_links(g, BO, piece_type(&ruleset_armed, &piece_ship), PATH(24, 29, 34, 39));
	given_unit(g, ANN, first_unit_of(attacker), hex, 1);
	given_unit(g, BO, first_unit_of(defender), hex, 1);
	assert_played(g, attack(ANN, hex));
	for (const struct battle *b = battle_of(g); b->round <= ROUNDS; slots++) {
		struct move m = battle_ordered_move(g, b->seat);

		first = slots == 0 ? b->seat : first;
		assert_int_equal(b->seat, slots % 2 ? enemy_of(first) : first);
		assert_int_equal(b->round, 1 + slots / 2);
		if (game_draw(g, &m, &dice.chance))
			armed_move(&m)->dice[0] = 6;
		assert_played(g, m);
	}
	assert_int_equal(slots, 4);
	return first;
}

static void a20_the_firing_order_cell_by_cell(void **state)
{
	/* Rows are attackers, and columns defenders, in the same order. */
	static const int first[UNIT_TYPES][UNIT_TYPES] = {
		[AIR] = { BO, ANN, ANN, ANN },
		[BATTLESHIP] = { BO, BO, ANN, ANN },
		[ARMOR] = { BO, BO, BO, ANN },
		[INFANTRY] = { BO, BO, BO, BO },
	};

	for (int attacker = 0; attacker < UNIT_TYPES; attacker++) {
		for (int defender = 0; defender < UNIT_TYPES; defender++) {
			assert_int_equal(first_to_fire(attacker, defender, "P"),
			                 first[attacker][defender]);
			if (attacker != BATTLESHIP && defender != BATTLESHIP)
				assert_int_equal(first_to_fire(attacker, defender, "K"),
				                 first[attacker][defender]);
		}
	}
}

/* How many faces of a die hit, or 0 if the unit may not fire at that. */
static int faces_that_hit(enum unit_type type, enum target target)
{
	static const int victims[TARGETS] = { UNIT_A1, UNIT_B1, UNIT_I1 };
	const char *hex = type == BATTLESHIP || (type == AIR && target == TARGET_SEA) ? "P" : "K";
	int faces = 0;

	for (int face = 1; face <= 6; face++) {
		struct game *g = given_war();

		given_unit(g, BO, first_unit_of(type), hex, 1);
		given_unit(g, ANN, victims[target], hex, 1);
		assert_played(g, attack(ANN, hex));
		if (battle_of(g)->seat == ANN) {
			struct move miss = battle_ordered_move(g, ANN);

			armed_move(&miss)->dice[0] = 6;
			assert_played(g, miss);
		}
		struct move shot = fire(BO, target, (char[]){ '0' + face, '\0' });

		if (game_play(g, &shot, NULL).why)
			return 0;
		assert_true(units_lost(g, ANN) == 0 || faces == face - 1);
		faces += units_lost(g, ANN);
	}
	return faces;
}

static void a21_the_hit_table_cell_by_cell(void **state)
{
	/* At air, at sea, at land. */
	static const int table[UNIT_TYPES][TARGETS] = {
		[INFANTRY] = { 1, 0, 2 },
		[ARMOR] = { 1, 0, 2 },
		[BATTLESHIP] = { 1, 2, 0 },
		[AIR] = { 2, 1, 1 },
	};

	for (int type = 0; type < UNIT_TYPES; type++) {
		for (int target = 0; target < TARGETS; target++) {
			assert_int_equal(hits_on(type, false, target), table[type][target]);
			assert_int_equal(faces_that_hit(type, target), table[type][target]);
		}
	}
}

/* Ann's armor 2 and infantry 3 attack bo's infantry 4 on the gold, and he is to fire. */
static struct game *given_land_battle(void)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_T1, "AB", 2);
	given_unit(g, ANN, UNIT_I1, "AB", 3);
	given_unit(g, BO, UNIT_I1, "AB", 4);
	assert_played(g, attack(ANN, "AB"));
	assert_played(g, fire(ANN, TARGET_LAND, "34"));
	return g;
}

static void a21_a_unit_rolls_a_die_for_each_point_of_strength(void **state)
{
	struct game *g = given_land_battle();

	assert_refused(g, fire(BO, TARGET_AIR, "3456"), why_no_such_target);
	assert_refused(g, fire(BO, TARGET_LAND, "345"), why_impossible_chance);
	assert_refused(g, fire(BO, TARGET_LAND, "3457"), why_impossible_chance);
	assert_played(g, fire(BO, TARGET_LAND, "3456"));
	assert_refused(g, fire(ANN, TARGET_LAND, "1111"), why_impossible_chance);
	assert_played(g, fire(ANN, TARGET_LAND, "125"));
	assert_int_equal(unit_of(g, BO, UNIT_I1)->strength, 2);
}

static void a22_land_units_at_sea_are_defenceless_sea_targets(void **state)
{
	struct game *g = given_war();

	given_unit(g, BO, UNIT_I1, "P", 3);
	given_unit(g, ANN, UNIT_B1, "O", 2);
	assert_played(g, march(ANN, UNIT_B1, "P"));
	assert_refused(g, fire(ANN, TARGET_LAND, "11"), why_no_such_target);
	assert_played(g, fire(ANN, TARGET_SEA, "23"));
	assert_int_equal(unit_of(g, BO, UNIT_I1)->strength, 2);
	assert_ptr_equal(game_duty(g, BO), &duty_hold);
	assert_refused(g, fire(BO, TARGET_SEA, "11"), why_owed_first);
	assert_played(g, retreat(BO, "U"));
	assert_false(is_fought(g));
}

static void a23_the_side_that_was_hit_spreads_the_hits_at_once(void **state)
{
	struct game *g = given_land_battle();

	assert_played(g, fire(BO, TARGET_LAND, "1216"));
	assert_int_equal(count_legal(g, ANN, &move_hits), 3);
	assert_refused(g, hits(ANN, UNIT_T1, 1, UNIT_I1, 1), why_wrong_hits);
	assert_refused(g, hits(ANN, UNIT_T1, 3, UNIT_I1, 0), why_wrong_hits);
	assert_refused(g, hits(ANN, UNIT_T1, 2, UNIT_I2, 1), why_wrong_hits);
	assert_played(g, hits(ANN, UNIT_T1, 2, UNIT_I1, 1));
	assert_true(unit_of(g, ANN, UNIT_T1)->captured);
	assert_refused(g, fire(ANN, TARGET_LAND, "666"), why_impossible_chance);
	assert_played(g, fire(ANN, TARGET_LAND, "66"));
}

static void a23_hits_left_over_are_lost_and_a_captured_unit_never_returns(void **state)
{
	struct game *g = given_war();

	given_unit(g, BO, UNIT_A1, "AB", 4);
	given_unit(g, ANN, UNIT_A1, "AB", 1);
	given_unit(g, ANN, UNIT_I1, "AB", 1);
	assert_played(g, attack(ANN, "AB"));
	assert_played(g, fire(BO, TARGET_AIR, "1111"));
	assert_int_equal(unit_of(g, ANN, UNIT_I1)->strength, 1);
	assert_points(g, BO, 4);
	assert_int_equal(unit_in_reserve(g, ANN, AIR), UNIT_A2);
}

static void a24_a_retreat_is_one_step_to_a_free_hex_that_the_unit_could_enter(void **state)
{
	struct game *g = given_war();

	given_unit(g, BO, UNIT_I1, "U", 1);
	given_unit(g, BO, UNIT_I2, "AA", 1);
	given_unit(g, BO, UNIT_I3, "AA", 1);
	given_unit(g, ANN, UNIT_I1, "U", 1);
	given_unit(g, ANN, UNIT_T1, "V", 1);
	assert_played(g, attack(ANN, "U"));
	assert_hexes(unit_retreats(g, BO, UNIT_I1), "AB");
	assert_refused(g, retreat(BO, "AH"), why_no_retreat_there);
	assert_played(g, retreat(BO, "AB"));
	assert_ptr_equal(game_duty(g, ANN), &duty_act);
}

static void a24_a_unit_that_must_retreat_and_cannot_is_captured(void **state)
{
	struct game *g = given_land_battle();

	miss_every_shot(g);
	assert_true(unit_of(g, ANN, UNIT_T1)->captured);
	assert_ptr_equal(game_duty(g, ANN), &duty_retreat);
	assert_int_equal(battle_of(g)->unit, UNIT_I1);
}

/* Fights a bloodless battle, and checks who leaves. Each list ends with NO_UNIT. */
static void assert_leaving(const int *attackers, const int *defenders, int seat, const int *leaving)
{
	struct game *g = given_war();

	for (; *attackers != NO_UNIT; attackers++)
		given_unit(g, ANN, *attackers, "AB", 1);
	for (; *defenders != NO_UNIT; defenders++)
		given_unit(g, BO, *defenders, "AB", 1);
	assert_played(g, attack(ANN, "AB"));
	miss_every_shot(g);
	for (; *leaving != NO_UNIT; leaving++) {
		assert_int_equal(battle_of(g)->unit, *leaving);
		assert_refused(g, fire(seat, TARGET_AIR, "1"), why_owed_first);
		assert_played(g, retreat(seat, "U"));
	}
	assert_false(is_fought(g));
}

#define FORCE(...) ((const int[]){ __VA_ARGS__, NO_UNIT })

static void a25_after_two_rounds_lone_air_gives_way_and_else_the_attacker(void **state)
{
	assert_leaving(FORCE(UNIT_I1), FORCE(UNIT_I1), ANN, FORCE(UNIT_I1));
	assert_leaving(FORCE(UNIT_A1), FORCE(UNIT_A1), ANN, FORCE(UNIT_A1));
	assert_leaving(FORCE(UNIT_A1), FORCE(UNIT_I1), ANN, FORCE(UNIT_A1));
	assert_leaving(FORCE(UNIT_I1), FORCE(UNIT_A1, UNIT_A2), BO, FORCE(UNIT_A1, UNIT_A2));
	assert_leaving(FORCE(UNIT_I1, UNIT_A1), FORCE(UNIT_A1), BO, FORCE(UNIT_A1));
	assert_leaving(FORCE(UNIT_A1), FORCE(UNIT_I1, UNIT_A1), ANN, FORCE(UNIT_A1));
}

static void a25_the_defenders_escorted_air_stays_only_in_revision_1(void **state)
{
	struct game *g = given_war();

	for (int seat = 0; seat < SIDES; seat++) {
		given_unit(g, seat, UNIT_A1, "AB", 1);
		given_unit(g, seat, UNIT_I1, "AB", 1);
	}
	assert_played(g, attack(ANN, "AB"));
	miss_every_shot(g);
	assert_played(g, retreat(ANN, "U"));
	assert_int_equal(unit_of(g, ANN, UNIT_A1)->hex, at("U"));
	if (tested_revision >= 2)
		assert_played(g, retreat(BO, "AI"));
	assert_played(g, retreat(ANN, "U"));
	assert_false(is_fought(g));
	assert_int_equal(unit_of(g, BO, UNIT_I1)->hex, at("AB"));
	assert_int_equal(unit_of(g, BO, UNIT_A1)->hex, at(tested_revision == 1 ? "AB" : "AI"));
}

static void the_manuals_battle_goes_as_it_is_told(void **state)
{
	struct game *g = given_war();

	given_unit(g, ANN, UNIT_T1, "AB", 2);
	given_unit(g, ANN, UNIT_I1, "AB", 3);
	given_unit(g, BO, UNIT_A1, "AB", 2);
	given_unit(g, BO, UNIT_I1, "AB", 2);
	assert_played(g, attack(ANN, "AB"));
	assert_played(g, fire(BO, TARGET_LAND, "14"));
	assert_played(g, hits(ANN, UNIT_T1, 0, UNIT_I1, 1));
	assert_played(g, fire(ANN, TARGET_LAND, "25"));
	assert_played(g, fire(BO, TARGET_LAND, "3"));
	assert_played(g, fire(ANN, TARGET_LAND, "12"));
	assert_played(g, fire(BO, TARGET_LAND, "26"));
	assert_played(g, fire(ANN, TARGET_AIR, "13"));
	assert_played(g, fire(ANN, TARGET_AIR, "45"));
	assert_played(g, retreat(BO, "AI"));
	assert_hexes(held_hexes(g, ANN), "AB");
	assert_int_equal(units_lost(g, BO), 1);
	assert_int_equal(unit_of(g, BO, UNIT_A1)->strength, 1);
}

static void a_game_resumes_in_the_middle_of_a_battle(void **state)
{
	struct game *g = given_land_battle(), loaded;
	struct error err;

	assert_played(g, fire(BO, TARGET_LAND, "1266"));
	json_t *saved = saved_game(g);

	assert_true(game_load(rulesets, saved, &loaded, &err));
	assert_played(&loaded, hits(ANN, UNIT_T1, 1, UNIT_I1, 1));
	assert_played(&loaded, fire(ANN, TARGET_LAND, "66"));
	assert_int_equal(battle_of(&loaded)->round, 2);

	json_object_set_new(json_object_get(saved, "battle"), "unit", json_string("B2"));
	assert_false(game_load(rulesets, saved, &loaded, &err));
	json_object_del(saved, "battle");
	assert_false(game_load(rulesets, saved, &loaded, &err));
	json_decref(saved);
}

int test_battles(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a19_a_battle_waits_only_while_a_second_unit_could_join),
		cmocka_unit_test(a19_one_battle_follows_another),
		cmocka_unit_test(a20_the_firing_order_cell_by_cell),
		cmocka_unit_test(a21_the_hit_table_cell_by_cell),
		cmocka_unit_test(a21_a_unit_rolls_a_die_for_each_point_of_strength),
		cmocka_unit_test(a22_land_units_at_sea_are_defenceless_sea_targets),
		cmocka_unit_test(a23_the_side_that_was_hit_spreads_the_hits_at_once),
		cmocka_unit_test(a23_hits_left_over_are_lost_and_a_captured_unit_never_returns),
		cmocka_unit_test(a24_a_retreat_is_one_step_to_a_free_hex_that_the_unit_could_enter),
		cmocka_unit_test(a24_a_unit_that_must_retreat_and_cannot_is_captured),
		cmocka_unit_test(a25_after_two_rounds_lone_air_gives_way_and_else_the_attacker),
		cmocka_unit_test(a25_the_defenders_escorted_air_stays_only_in_revision_1),
		cmocka_unit_test(the_manuals_battle_goes_as_it_is_told),
		cmocka_unit_test(a_game_resumes_in_the_middle_of_a_battle),
	};

	return cmocka_run_group_tests_name("battles", tests, NULL, NULL);
}
