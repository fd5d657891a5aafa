/* S27 to S30: the built-in maps, and the boards in the headers of records. */
#include <glib.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/layout.h"
#include "engine/map.h"
#include "tests/unit/games/seafarers/given.h"

enum { SEEDS = 6, ANY = -1 };

/* Each pair is for up to four players, and for five or six. */
static const struct scenario {
	const char *name;
	int points, bonus;
	int islands[2], start_islands[2];
	bool robber_on_desert, has_gold;
} scenarios[] = {
	{ "shores", 14, 2, { 5, 5 }, { 1, 1 }, .robber_on_desert = true, .has_gold = true },
	{ "islands", 13, 2, { 4, 6 }, { 4, 6 } },
	{ "fog", 12, 0, { 2, 2 }, { 2, 2 } },
	{ "desert", 14, 2, { 5, 5 }, { 1, 1 }, .robber_on_desert = true, .has_gold = true },
	{ "world", 12, 1, { ANY, ANY }, { ANY, ANY }, .has_gold = true },
};

static struct game dealt(const char *map, int players, int seed)
{
	g_autofree char *options = g_strconcat("rules=seafarers map=", map, NULL);
	struct setup setup = given_setup(players, options, seed);
	struct game g;

	game_start(&g, &setup);
	return g;
}

static void assert_pirate_is_clear_of_the_draft(const struct game *g)
{
	for (int side = 0; side < 6; side++) {
		int island = island_of_hex(g, g->board.hex_links[pirate_hex(g)].neighbours[side]);

		assert_true(island == NO_ISLAND || !is_start_island(g, island));
	}
}

static void assert_is_scenario(const struct game *g, const struct scenario *s)
{
	int size = g->player_count > 4, islands = 0, starts = 0;
	bool has_gold = false;

	for (int hex = 0; hex < g->board.hex_count; hex++) {
		islands = MAX(islands, island_of_hex(g, hex));
		has_gold |= terrain_at(g, hex)->gold;
		if (terrain_at(g, hex)->gold && s->start_islands[size] == 1)
			assert_false(is_start_island(g, island_of_hex(g, hex)));
	}
	for (int island = 1; island <= islands; island++)
		starts += is_start_island(g, island);
	assert_int_equal(game_points_to_win(g), s->points);
	assert_int_equal(island_bonus(g), s->bonus);
	assert_int_equal(has_gold, s->has_gold);
	assert_true(s->robber_on_desert ? g->board.hexes[g->robber].terrain == DESERT
	                                : g->robber == NO_HEX);
	if (s->islands[size] == ANY) {
		assert_int_equal(starts, islands);
		assert_int_equal(pirate_hex(g), NO_HEX);
		return;
	}
	assert_int_equal(islands, s->islands[size]);
	assert_int_equal(starts, s->start_islands[size]);
	assert_pirate_is_clear_of_the_draft(g);
}

static void s27_each_map_is_its_scenario_in_two_sizes(void **state)
{
	for (const struct scenario *s = scenarios; s < scenarios + COUNT_OF(scenarios); s++) {
		for (int players = 2; players <= 6; players++) {
			struct game g = dealt(s->name, players, players);

			assert_is_scenario(&g, s);
			assert_int_equal(g.board.hex_count > dealt(s->name, 2, 1).board.hex_count,
			                 players > 4);
		}
	}
	assert_string_equal(given_setup(3, "rules=seafarers", 1).options.map, "shores");
}

static void assert_well_dealt(const struct game *g)
{
	const struct board *b = &g->board;

	assert_false(layout_reds_touch(b));
	for (int hex = 0; hex < b->hex_count; hex++)
		assert_false(terrain_at(g, hex)->gold && layout_is_red(b, hex));
	assert_true(b->harbor_count >= 8);
	for (const struct harbor *h = b->harbors; h < b->harbors + b->harbor_count; h++) {
		assert_int_equal(wet_sides(g, h->edge), 1);
		assert_ptr_equal(board_harbor_at(b, b->edges[h->edge].ends[0]), h);
		assert_ptr_equal(board_harbor_at(b, b->edges[h->edge].ends[1]), h);
	}
}

static void s28_boards_are_shuffled_with_reds_apart_and_off_the_gold(void **state)
{
	for (const struct scenario *s = scenarios; s < scenarios + COUNT_OF(scenarios); s++) {
		for (int seed = 1; seed <= SEEDS; seed++) {
			struct game g = dealt(s->name, 4 + seed % 2, seed);
			struct game next = dealt(s->name, 4 + seed % 2, seed + 1);

			assert_well_dealt(&g);
			assert_false(
				same_bytes(g.board.hexes, next.board.hexes, sizeof g.board.hexes));
		}
	}
	assert_int_equal(given_setup(3, "rules=seafarers board=spiral", 1).options.board,
	                 BOARD_RANDOM);
}

/* So many rows of six hexes that produce, and two more such hexes under fog. */
static int points_with_rows(int rows)
{
	g_autoptr(GString) text = g_string_new("rules seafarers\nplayers 2\nmap\n");

	for (int row = 0; row < rows; row++)
		g_string_append_printf(text, "%swo5   br4   sh9   wh10  or3   wo11  ~     %s\n",
		                       row % 2 ? "   " : "", row < 2 ? "?" : "~");
	g_string_append(text, "end\nterrains ? ore, gold\ntokens ? 5 9\n");
	return game_points_to_win(given_map(text->str, ""));
}

static void s29_a_map_without_points_is_played_to_half_its_producing_hexes(void **state)
{
	assert_int_equal(points_with_rows(2), 10);
	assert_int_equal(points_with_rows(4), 13);
	assert_int_equal(points_with_rows(5), 14);
}

static void s30_there_are_no_further_scenarios(void **state)
{
	for (int i = 0; i < COUNT_OF(scenarios); i++)
		assert_string_equal(ruleset_seafarers.maps[i].name, scenarios[i].name);
	assert_null(ruleset_seafarers.maps[COUNT_OF(scenarios)].name);
}

static void a_header_holds_the_whole_board(void **state)
{
	for (const struct scenario *s = scenarios; s < scenarios + COUNT_OF(scenarios); s++) {
		g_autofree char *options = g_strconcat("rules=seafarers map=", s->name, NULL);
		struct setup setup = given_setup(2, options, 1), read;
		json_t *header = parsed(record_write_header(&setup, (const char *[]){ "a", "b" }));
		struct game one, other;
		struct error err;

		assert_int_equal(json_integer_value(json_object_get(
					 json_object_get(header, "options"), "points")),
		                 s->points);
		assert_true(record_read_header(rulesets, header, &read, &err));
		game_start(&one, &setup);
		game_start(&other, &read);
		assert_true(same_bytes(&one, &other, sizeof one));
		json_decref(header);
	}
}

/* `hex` lies beside an island's wood, and `keys` are further ones of the board. */
static void assert_header_refused(const char *hex, const char *keys, const char *cause)
{
	json_t *header = parsed(g_strdup_printf(
		"{\"record\":1,\"rules\":\"seafarers\",\"players\":[\"a\",\"b\"],\"board\":{"
		"\"hexes\":[{\"at\":[0,0],\"terrain\":\"wood\",\"number\":5,\"island\":1},"
		"{\"at\":[1,0],%s}]%s}}",
		hex, keys));
	struct setup setup;
	struct error err;

	assert_false(record_read_header(rulesets, header, &setup, &err));
	if (!strstr(err.text, cause))
		fail_msg("\"%s\" lacks \"%s\"", err.text, cause);
	json_decref(header);
}

static void a_header_whose_board_makes_no_sense_is_refused_with_the_cause(void **state)
{
	const char *sea = "\"terrain\":\"sea\"", *fog = "\"terrain\":\"fog\"";

	assert_header_refused("\"terrain\":\"desert\",\"island\":2", "", "two islands touch");
	assert_header_refused("\"terrain\":\"sea\",\"island\":1", "", "only land");
	assert_header_refused("\"terrain\":\"sea\",\"number\":5", "", "has a number");
	assert_header_refused("\"terrain\":\"gold\"", "", "\"number\" is missing");
	assert_header_refused(sea, ",\"start\":[2]", "start island has no hexes");
	assert_header_refused(sea, ",\"pirate\":[0,0]", "the pirate must be");
	assert_header_refused(sea, ",\"robber\":[1,0]", "cannot start there");
	assert_header_refused(sea, ",\"harbors\":[{\"at\":[[1,0],[2,0]],\"trades\":\"any\"}]",
	                      "needs land");
	assert_header_refused(fog, "", "one terrain for each");
	assert_header_refused(fog, ",\"fog\":{\"terrains\":{\"fog\":1}}", "cannot hold fog");
	assert_header_refused(fog, ",\"fog\":{\"terrains\":{\"ore\":1}}", "one token for each");
	assert_header_refused(fog, ",\"fog\":{\"terrains\":{\"ore\":1},\"numbers\":[7]}",
	                      "no token 7");
}

int test_sea_maps(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(s27_each_map_is_its_scenario_in_two_sizes),
		cmocka_unit_test(s28_boards_are_shuffled_with_reds_apart_and_off_the_gold),
		cmocka_unit_test(s29_a_map_without_points_is_played_to_half_its_producing_hexes),
		cmocka_unit_test(s30_there_are_no_further_scenarios),
		cmocka_unit_test(a_header_holds_the_whole_board),
		cmocka_unit_test(a_header_whose_board_makes_no_sense_is_refused_with_the_cause),
	};

	return cmocka_run_group_tests_name("maps", tests, NULL, NULL);
}
