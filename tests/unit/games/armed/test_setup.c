/* The map and the set-up: A1 to A7. */
#include <string.h>

#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/json/save.h"
#include "tests/unit/games/armed/given.h"

enum { DEALS = 200 };

static hex_id hex_at(const struct board *b, int q, int r)
{
	return board_hex_at(b, (struct coord){ q, r });
}

static void a1_the_map_has_19_land_and_36_sea_hexes(void **state)
{
	static const struct coord north[] = {
		{ 1, -4 }, { 2, -4 }, { 3, -4 }, { 1, -3 }, { 2, -3 }
	};
	const struct board *b = &given_arranging()->board;
	hex_set land = hex_bit(hex_at(b, 0, 0)) | hexes_next_to(b, hex_at(b, 0, 0)) |
	               hex_bit(hex_at(b, 2, 0)) | hex_bit(hex_at(b, -2, 0));
	hex_set sea = hex_bit(hex_at(b, 3, -2)) | hex_bit(hex_at(b, -1, -2)) |
	              hex_bit(hex_at(b, -3, 2)) | hex_bit(hex_at(b, 1, 2));

	for (int i = 0; i < HOMELAND_HEXES; i++) {
		assert_int_equal(homeland_hex(NORTH, i), hex_at(b, north[i].q, north[i].r));
		assert_int_equal(homeland_hex(SOUTH, i), hex_at(b, -north[i].q, -north[i].r));
	}
	land |= homeland_hexes(NORTH) | homeland_hexes(SOUTH);
	for (hex_set left = land; left;) {
		hex_set around = hexes_next_to(b, take_hex(&left));

		assert_int_equal(count_hexes(around), 6);
		sea |= around & ~land;
	}
	assert_int_equal(count_hexes(land), 19);
	assert_int_equal(count_hexes(sea), 36);
	assert_int_equal(sea_hexes(b), sea);
	for (int edge = 0; edge < b->edge_count; edge++)
		assert_int_equal(count_hexes(hexes_beside(b, edge)), 2);
}

static void a1_a_record_with_another_map_is_refused(void **state)
{
	static const char *const names[] = { "ann", "bo" };
	struct setup setup = given_setup(2, "rules=armed", 1), read;
	struct error err;

	setup.board.hexes[at("AA")] = (struct hex){ setup.board.hexes[at("AA")].at, TERRAIN_SEA };
	json_t *header = parsed(record_write_header(&setup, names));

	assert_false(record_read_header(rulesets, header, &read, &err));
	assert_non_null(strstr(err.text, "A1"));
	json_decref(header);
}

static void a2_the_island_is_shuffled_around_the_gold(void **state)
{
	static const int terrains[] = {
		[WOOD] = 2, [BRICK] = 1, [SHEEP] = 2, [WHEAT] = 2, [ORE] = 1
	};
	static const int tokens[13] = { [2] = 1, [8] = 1, [9] = 2, [10] = 1, [11] = 2, [12] = 1 };
	hex_set ores = 0;

	for (int seed = 0; seed < DEALS; seed++) {
		struct board b = given_setup(2, "rules=armed", seed).board;
		int dealt_terrains[CLASSIC_KINDS] = { 0 }, dealt_tokens[13] = { 0 };

		assert_int_equal(b.hexes[hex_at(&b, 0, 0)].terrain, TERRAIN_GOLD);
		assert_int_equal(b.hexes[GOLD_HEX].number, 8);
		for (hex_set left = hexes("U V Z AA AC AD AH AI"); left;) {
			hex_id hex = take_hex(&left);

			dealt_terrains[b.hexes[hex].terrain]++;
			dealt_tokens[b.hexes[hex].number]++;
			ores |= b.hexes[hex].terrain == ORE ? hex_bit(hex) : 0;
			assert_true(b.hexes[hex].number != 8 || has_hex(hexes("Z AD"), hex));
		}
		assert_memory_equal(dealt_terrains, terrains, sizeof terrains);
		assert_memory_equal(dealt_tokens, tokens, sizeof tokens);
	}
	assert_int_equal(count_hexes(ores), 8);
}

static void a3_a_canal_links_the_seas_at_its_ends_and_takes_a_road(void **state)
{
	struct game *g = given_war();
	const struct board *b = &g->board;

	assert_hexes(hex_bit(hex_at(b, 1, 0)) | hex_bit(hex_at(b, 2, 0)), "AC AD");
	for (const struct canal *c = canals; c < canals + CANALS; c++) {
		assert_int_equal(hexes_next_to(b, c->banks[0]) & hexes_next_to(b, c->banks[1]),
		                 hex_bit(c->mouths[0]) | hex_bit(c->mouths[1]));
		assert_true(has_hex(hexes("Z AC"), c->banks[0]) && c->banks[1] == c->banks[0] + 1);
	}
	given_links(g, ANN, PIECE_ROAD, PATH(46, 53));
	given_cards(g, ANN, "wood sheep");
	assert_refused(g, link_of(g, &move_ship, ANN, 53, 59), why_ship_on_land);
	given_built(g, link_of(g, &move_road, ANN, 53, 59));
}

static void a4_seven_harbors_go_on_eight_places(void **state)
{
	const hex_set places[] = {
		hexes("P K"),   hexes("AN AS"), hexes("X AD"), hexes("AK AD"), hexes("W V"),
		hexes("AJ AI"), hexes("AF Z"),  hexes("S Z"),  hexes("AG AH"), hexes("T U"),
	};
	unsigned ever_empty = 0;

	for (int seed = 0; seed < DEALS; seed++) {
		struct board b = given_setup(2, "rules=armed", seed).board;
		unsigned empty = (1U << 10) - 1;
		int kinds[1 + CLASSIC_KINDS] = { 0 };

		for (const struct harbor *h = b.harbors; h < b.harbors + b.harbor_count; h++) {
			for (int place = 0; place < 10; place++)
				empty &= ~((unsigned)(hexes_beside(&b, h->edge) == places[place])
				           << place);
			kinds[1 + h->kind]++;
		}
		assert_memory_equal(kinds, ((int[]){ 4, 1, 1, 1, 1, 1 }), sizeof kinds);
		assert_int_equal(__builtin_popcount(empty), 1);
		ever_empty |= empty;
	}
	assert_int_equal(ever_empty, 0xff << 2);
	for (int seat = 0; seat < SIDES; seat++)
		assert_int_equal(game_bank_rate(given_war(), seat, ORE), 3);
}

static struct homeland other_homeland(int seat)
{
	struct homeland h = homeland_plain(seat);

	h.tiles[0].terrain = ORE;
	h.tiles[4].terrain = WOOD;
	h.unit_hexes[INFANTRY] = homeland_hex(seat, 0);
	return h;
}

static void a5_both_arrange_at_once_and_may_think_again(void **state)
{
	struct game *g = given_arranging();

	assert_ptr_equal(game_duty(g, ANN), &duty_arrange);
	assert_played(g, arrange(BO, homeland_plain(BO)));
	assert_played(g, arrange(BO, other_homeland(BO)));
	assert_null(game_duty(g, BO));
	assert_int_equal(g->board.hexes[at("AX")].terrain, TERRAIN_BARE);

	assert_played(g, arrange(ANN, homeland_plain(ANN)));
	assert_int_equal(g->board.hexes[at("AX")].terrain, ORE);
	assert_int_equal(g->board.hexes[at("F")].terrain, WOOD);
	assert_int_equal(g->board.hexes[at("L")].number, 10);
	assert_ptr_equal(game_duty(g, ANN), &duty_roll);
	assert_refused(g, arrange(BO, homeland_plain(BO)), why_revealed);
}

static void a5_a_homeland_has_one_of_each(void **state)
{
	struct game *g = given_arranging();
	struct homeland twice_wood = homeland_plain(ANN), an_eight = twice_wood;

	twice_wood.tiles[1].terrain = WOOD;
	an_eight.tiles[4].number = 8;
	assert_refused(g, arrange(ANN, twice_wood), why_wrong_homeland);
	assert_refused(g, arrange(ANN, an_eight), why_wrong_homeland);
	assert_refused(g, arrange(ANN, homeland_plain(BO)), why_wrong_homeland);
	for (int seed = 0; seed < 20; seed++) {
		struct quick_chance ai_random = quick_chance(seed);

		assert_played(g, arrange(ANN, homeland_sensible(ANN, &ai_random.chance)));
	}
}

static void a5_an_arrangement_reaches_no_other_view_or_event(void **state)
{
	static const char *const tables[] = { "rules=armed", "rules=armed hands=open" };
	static struct view one, other;

	for (int i = 0; i < 2; i++) {
		struct game plain = *given_game(2, tables[i]), changed = plain;

		assert_played(&plain, arrange(ANN, homeland_plain(ANN)));
		assert_played(&changed, arrange(ANN, other_homeland(ANN)));
		assert_true(same_bytes(&last_event(&event_arranged)->facts.own,
		                       &(struct own_facts){ 0 }, sizeof(struct own_facts)));
		for (int seat = NO_SEAT; seat < SIDES; seat++) {
			game_view(&plain, seat, &one);
			game_view(&changed, seat, &other);
			assert_int_equal(same_bytes(&one, &other, sizeof one), seat != ANN);
		}
	}
}

static void a5_a_game_resumes_with_one_homeland_arranged(void **state)
{
	struct game *g = given_arranging(), loaded;
	struct error err;

	assert_played(g, arrange(BO, other_homeland(BO)));
	json_t *saved = saved_game(g);

	assert_true(game_load(rulesets, saved, &loaded, &err));
	assert_played(&loaded, arrange(ANN, homeland_plain(ANN)));
	assert_int_equal(loaded.board.hexes[at("AX")].terrain, ORE);
	assert_int_equal(unit_of(&loaded, BO, UNIT_I1)->hex, at("AX"));

	json_object_del(saved, "plans");
	assert_false(game_load(rulesets, saved, &loaded, &err));
	json_decref(saved);
}

static void a5_the_islands_tokens_are_hidden_meanwhile_from_revision_2(void **state)
{
	struct game *g = given_arranging();
	struct view view;

	for (int arranged = 0; arranged <= SIDES; arranged++) {
		for (int seat = NO_SEAT; seat < SIDES; seat++) {
			bool hidden = tested_revision >= 2 && arranged < SIDES;

			game_view(g, seat, &view);
			assert_int_equal(view.known.board.hexes[GOLD_HEX].number, 8);
			for (hex_set left = hexes("U V Z AA AC AD AH AI"); left;) {
				hex_id hex = take_hex(&left);
				const struct hex *seen = &view.known.board.hexes[hex];

				assert_int_equal(seen->terrain, g->board.hexes[hex].terrain);
				assert_int_equal(seen->number,
				                 hidden ? 0 : g->board.hexes[hex].number);
			}
		}
		if (arranged < SIDES)
			assert_played(g, arrange(arranged, homeland_plain(arranged)));
	}
}

static void a6_two_ships_reach_the_island_from_revision_2(void **state)
{
	static const int paths[SIDES][3] = { { 24, 28, 33 }, { 85, 81, 76 } };
	const struct game *g = given_arranging();
	int ship = piece_type(&ruleset_armed, &piece_ship);
	bool has_ships = tested_revision >= 2;

	for (int seat = 0; seat < SIDES; seat++) {
		for (int i = 0; i < 2; i++) {
			struct piece piece =
				g->edges[edge_of(g, paths[seat][i], paths[seat][i + 1])];

			assert_int_equal(piece.type, has_ships ? ship : PIECE_NONE);
			assert_int_equal(piece.owner, has_ships ? seat : NO_SEAT);
		}
		assert_true(is_on_island(&g->board, paths[seat][2] - 1));
		assert_int_equal(g->players[seat].stock[ship], has_ships ? 13 : 15);
		assert_int_equal(g->players[seat].route_length, has_ships ? 4 : 2);
	}
}

static void a6_each_starts_with_three_settlements_gold_and_two_cards(void **state)
{
	static const char *const settlements[SIDES][3] = {
		{ "F G K", "G H L", "K L P" },
		{ "AN AR AS", "AR AV AW", "AS AW AX" },
	};
	struct game *g = given_arranging();
	int found[SIDES] = { 0 };

	assert_played(g, arrange(ANN, homeland_plain(ANN)));
	assert_played(g, arrange(BO, other_homeland(BO)));
	for (int corner = 0; corner < g->board.corner_count; corner++) {
		int8_t seat = g->corners[corner].owner;

		if (seat != NO_SEAT)
			assert_hexes(hexes_around(&g->board, corner),
			             settlements[seat][found[seat]++]);
	}
	for (int seat = 0; seat < SIDES; seat++) {
		assert_points(g, seat, 3);
		assert_int_equal(g->players[seat].placed[PIECE_ROAD], 3);
		assert_int_equal(gold_of(g, seat), 2);
	}
	assert_hand(g, ANN, "wheat ore");
	assert_hand(g, BO, "wheat wood");
}

static void a7_four_units_start_beside_the_settlements(void **state)
{
	struct game *g = given_arranging();
	struct homeland h[4] = { homeland_plain(ANN), homeland_plain(ANN), homeland_plain(ANN),
		                 homeland_plain(ANN) };

	h[0].unit_hexes[BATTLESHIP] = at("G");
	h[1].unit_hexes[ARMOR] = at("P");
	h[2].unit_hexes[AIR] = at("O");
	h[3].unit_hexes[AIR] = h[3].unit_hexes[ARMOR] = h[3].unit_hexes[INFANTRY] = at("G");
	for (int i = 0; i < 4; i++)
		assert_refused(g, arrange(ANN, h[i]), why_wrong_start_hex);

	assert_played(g, arrange(ANN, other_homeland(ANN)));
	assert_played(g, arrange(BO, homeland_plain(BO)));
	assert_hexes(occupied_hexes(g, ANN), "F K P");
	for (int unit = 0; unit < UNITS; unit++) {
		bool starts =
			unit == UNIT_A1 || unit == UNIT_B1 || unit == UNIT_T1 || unit == UNIT_I1;

		assert_int_equal(unit_of(g, ANN, unit)->strength, starts ? 2 : 0);
	}
}

int test_setup(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a1_the_map_has_19_land_and_36_sea_hexes),
		cmocka_unit_test(a1_a_record_with_another_map_is_refused),
		cmocka_unit_test(a2_the_island_is_shuffled_around_the_gold),
		cmocka_unit_test(a3_a_canal_links_the_seas_at_its_ends_and_takes_a_road),
		cmocka_unit_test(a4_seven_harbors_go_on_eight_places),
		cmocka_unit_test(a5_both_arrange_at_once_and_may_think_again),
		cmocka_unit_test(a5_a_homeland_has_one_of_each),
		cmocka_unit_test(a5_an_arrangement_reaches_no_other_view_or_event),
		cmocka_unit_test(a5_a_game_resumes_with_one_homeland_arranged),
		cmocka_unit_test(a5_the_islands_tokens_are_hidden_meanwhile_from_revision_2),
		cmocka_unit_test(a6_two_ships_reach_the_island_from_revision_2),
		cmocka_unit_test(a6_each_starts_with_three_settlements_gold_and_two_cards),
		cmocka_unit_test(a7_four_units_start_beside_the_settlements),
	};

	return cmocka_run_group_tests_name("setup", tests, NULL, NULL);
}
