#include <glib.h>
#include <string.h>

#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/layout.h"
#include "engine/map.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

/* On lines 1 to 6. */
#define SEVEN_HEXES "players 2\nmap\n   wo6   br5\nsh4   de    wh9\n   or8   wo10\nend\n"
#define PIONEERS_BOX \
	"title Test\nnum-players 2\nvictory-points 7\nnum-roads 9\nnum-settlements 4\n" \
	"num-cities 3\nresource-count 12\ndevelop-soldier 5\ndevelop-chapel 1\ndevelop-market 2\n"

static struct map the_map;

static bool read_either(const char *text, struct error *err)
{
	return (g_str_has_prefix(text, PIONEERS_BOX) ? map_read_pioneers : map_read)(
		rulesets, "test", text, &the_map, err);
}

static const struct map *given_map(const char *text)
{
	struct error err;

	if (!read_either(text, &err))
		fail_msg("%s", err.text);
	return &the_map;
}

static void assert_map_refused(const char *text, const char *expected)
{
	struct error err;

	assert_false(read_either(text, &err));
	if (!g_str_has_prefix(err.text, expected))
		fail_msg("\"%s\" does not start with \"%s\"", err.text, expected);
}

static struct setup dealt(const struct map *map, int players, const char *options, uint64_t seed)
{
	struct options chosen = given_options(options);
	struct quick_chance dice = quick_chance(seed);
	struct setup setup;

	chosen.rules = map->rules;
	setup_deal_on(&setup, &chosen, map, players, &dice.chance);
	return setup;
}

static char *header_of(const struct setup *setup)
{
	static const char *const names[MAX_SEATS] = { "a", "b", "c", "d", "e", "f", "g", "h" };

	return record_write_header(setup, names);
}

/* Such as "0,-1 wood 6; ...", and then the harbors, as "0,-2 0,-1 any". */
static void assert_board(const struct setup *setup, const char *expected)
{
	const struct ruleset *rules = setup->options.rules;
	const struct board *b = &setup->board;
	g_autoptr(GString) text = g_string_new(NULL);

	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++)
		g_string_append_printf(text, "%d,%d %s %d; ", hex->at.q, hex->at.r,
		                       rules->terrains[hex->terrain].name, hex->number);
	for (const struct harbor *h = b->harbors; h < b->harbors + b->harbor_count; h++) {
		const struct coord *at = b->edges[h->edge].beside;

		g_string_append_printf(text, "%d,%d %d,%d %s; ", at[0].q, at[0].r, at[1].q, at[1].r,
		                       h->kind == NO_KIND ? "any" : rules->kinds[h->kind]);
	}
	assert_string_equal(text->str, expected);
}

static void hexes_and_harbors_lie_where_they_are_drawn(void **state)
{
	const struct map *map = given_map("players 2\nmap\n"
	                                  "   3:se\n\n"
	                                  "      wo6   br5\n\n"
	                                  "   sh4   .     wh9!  or:w\n\n"
	                                  "       or8  de\nend\n");
	struct setup setup = dealt(map, 2, "", 1);

	assert_board(&setup, "0,-1 wood 6; 1,-1 brick 5; -1,0 sheep 4; 1,0 wheat 9; -1,1 ore 8; "
	                     "0,1 desert 0; 0,-2 0,-1 any; 1,0 2,0 ore; ");
	assert_int_equal(setup.robber, 3);
}

static void piles_are_shuffled_only_over_their_own_hexes(void **state)
{
	const struct map *map = given_map("players 2\nmap\n   A     A\nB6    orA   B9\n"
	                                  "   A     wo10\nend\nterrains A wood, brick, desert\n"
	                                  "tokens A 2 3 4\nterrains B sheep, wheat\n");
	unsigned deserts = 0, ore_tokens = 0;

	for (int seed = 0; seed < 40; seed++) {
		struct setup setup = dealt(map, 2, "", seed);
		const struct hex *hexes = setup.board.hexes;
		const struct terrain *terrains = map->rules->terrains;

		assert_string_equal(terrains[hexes[3].terrain].name, "ore");
		assert_string_equal(terrains[hexes[setup.robber].terrain].name, "desert");
		assert_int_equal(
			hexes[0].number + hexes[1].number + hexes[3].number + hexes[5].number, 9);
		assert_int_equal(hexes[2].number, 6);
		assert_non_null(strstr("sheep wheat", terrains[hexes[2].terrain].name));
		deserts |= 1U << setup.robber;
		ore_tokens |= 1U << hexes[3].number;
	}
	assert_int_equal(deserts, 1 << 0 | 1 << 1 | 1 << 5);
	assert_int_equal(ore_tokens, 1 << 2 | 1 << 3 | 1 << 4);
}

static void the_box_and_the_points_outlast_the_map(void **state)
{
	const struct map *map = given_map(SEVEN_HEXES "points 7\nbank 11\ndeck 3 knights, 0 point\n"
	                                              "stock 9 roads, 7 settlements, 0 cities\n");
	struct setup setup = dealt(map, 2, "", 1), recorded;
	json_t *header = parsed(header_of(&setup));
	struct game g, loaded;
	struct error err;

	assert_true(record_read_header(rulesets, header, &recorded, &err));
	game_start(&g, &recorded);
	json_t *saved = saved_game(&g);

	assert_true(game_load(rulesets, saved, &loaded, &err));
	assert_true(same_bytes(&g, &loaded, sizeof g));
	assert_int_equal(game_points_to_win(&loaded), 7);
	assert_cards(&loaded, &loaded.full_bank, "11 wood 11 brick 11 sheep 11 wheat 11 ore");
	assert_int_equal(game_deck_size(&loaded), 3 + 2 + 2 + 2);
	assert_int_equal(loaded.players[BO].stock[PIECE_SETTLEMENT], 7);
	assert_int_equal(loaded.players[BO].stock[PIECE_CITY], 0);
	json_decref(saved);
	json_decref(header);
}

static void the_usual_points_can_be_asked_for_on_a_map_with_others(void **state)
{
	struct setup setup = given_setup(2, "map=islet points=10", 1);
	struct game g;

	game_start(&g, &setup);
	assert_int_equal(game_points_to_win(&g), 10);
	assert_false(option_is_default(&g.options, option_find(&g.options, "points")));
}

static void check_built_in(const struct map *map, int players)
{
	g_autofree char *text = map_write(map);
	bool reds_touched = false;
	struct map again;
	struct error err;

	assert_true(map_read(rulesets, map->name, text, &again, &err));
	for (int seed = 0; seed < 20; seed++) {
		struct setup setup = dealt(map, players, "", seed);
		struct setup rewritten = dealt(&again, players, "", seed);
		struct setup careless = dealt(map, players, "reds=anywhere", seed);
		g_autofree char *one = header_of(&setup), *other = header_of(&rewritten);

		assert_string_equal(one, other);
		assert_false(layout_reds_touch(&setup.board));
		reds_touched |= layout_reds_touch(&careless.board);
	}
	assert_true(reds_touched);
}

static void built_in_maps_keep_reds_apart_and_deal_alike_once_rewritten(void **state)
{
	struct map map;
	struct error err;

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (const struct map_text *file = (*rules)->maps; file && file->name; file++) {
			if (!map_read(rulesets, file->name, file->text, &map, &err))
				fail_msg("%s: %s", file->name, err.text);
			assert_ptr_equal(map.rules, *rules);
			check_built_in(&map, map_least_players(&map));
			check_built_in(&map, map_most_players(&map));
		}
	}
}

static void a_mistake_is_named_with_its_line(void **state)
{
	assert_map_refused("", "line 1: no hexes are drawn");
	assert_map_refused("\n# note\npionts 8",
	                   "line 3: there is no keyword \"pionts\"; did you mean \"points\"?");
	assert_map_refused("map\nwo6   wo5", "line 1: this map has no \"end\"");
	assert_map_refused("map\nwo6   wo5\nwo4", "line 3: \"wo4\" in column 1: it is out of line");
	assert_map_refused("map\nwo7", "line 2: \"wo7\" in column 1: tokens go from 2 to 12");
	assert_map_refused("map\nwo", "line 2: \"wo\" in column 1: it needs either a token");
	assert_map_refused("map\nwo6   3:e\nend", "line 2: the harbor that faces e has no land");
	assert_map_refused("map\nwo6!  de!\nend", "line 2: the robber and the pirate each begin");
	assert_map_refused("map\nA     A\nend\nterrains A wood",
	                   "line 4: \"terrains A\" must list 2");
	assert_map_refused("map\nwoA\nend\ntokens A 5 6", "line 4: \"tokens A\" must list 1");
	assert_map_refused("map\nwoA\nend\ntokens A 5\norder A 2", "line 5: \"order\" must give");
	assert_map_refused("rules classic\nmap\ngo6\nend", "line 2: classic has no gold");
	assert_map_refused("rules inca",
	                   "line 1: rules: \"inca\" is no game that is played on maps");
	assert_map_refused(SEVEN_HEXES "stock 3 tents", "line 7: stock: \"tents\" is none of road");
	assert_map_refused(SEVEN_HEXES "options timer=90s", "line 7: a map cannot set an option");
	assert_map_refused(SEVEN_HEXES "players 4\nmap\nwo6\nend",
	                   "line 7: after the size for up to 2");
}

static void a_map_that_cannot_be_drafted_or_won_is_refused(void **state)
{
	assert_map_refused("players 2\nmap\nwo6\nend",
	                   "line 1: the draft of 2 players needs room for 4");
	assert_map_refused(SEVEN_HEXES "stock 1 settlement",
	                   "line 7: the draft needs 2 settlements");
	assert_map_refused("players 2\nmap\nde    de    de    de\nend",
	                   "line 2: nobody can win, since no hex");
	/* Five settlements, Longest Road and Largest Army. */
	given_map(SEVEN_HEXES "points 9\nstock 0 cities\ndeck 0 points");
	assert_map_refused(SEVEN_HEXES "points 10\nstock 0 cities\ndeck 0 points",
	                   "line 7: nobody can win: it takes 10 points, and there are 9");
	/* Without ships, only two of the islands can be settled. */
	assert_map_refused("players 2\ndeck 0 points, 0 knights\npoints 13\nmap\n"
	                   "wo6         br5         sh4         wh9         or8\nend",
	                   "line 3: nobody can win");
}

static void the_hex_after_the_last_that_fits_is_refused(void **state)
{
	g_autoptr(GString) text = g_string_new("map\n");

	for (int row = 0; row < 10; row++) {
		g_string_append(text, row % 2 ? "   " : "");
		for (int i = 0; i < MAP_MAX_HEXES / 10; i++)
			g_string_append(text, "wo5   ");
		g_string_append(text, "\n");
	}
	g_autofree char *full = g_strconcat(text->str, "end", NULL);

	assert_int_equal(given_map(full)->sizes[0].hex_count, MAP_MAX_HEXES);
	g_string_append(text, "de\nthe rest is not read");
	assert_map_refused(text->str,
	                   "line 12: \"de\" in column 1: the map has more than 150 hexes");
}

static void pioneers_deals_its_chits_in_order_and_a_numbered_sea_uses_one(void **state)
{
	const struct map *map =
		given_map(PIONEERS_BOX "domestic-trade\nchits 6, 9,4,5\nmap\n"
	                               "-,s?5\ns3,t7,h0\nsg0,p1 d2+,,f4\n s,m5,t6,so0\n.\n");
	struct setup setup = dealt(map, 2, "", 1);

	assert_board(&setup, "0,-1 wood 4; 1,-1 brick 6; -1,0 sheep 9; 0,0 desert 0; 1,0 wheat 5; "
	                     "-1,1 ore 6; 0,1 wood 9; 0,-2 0,-1 any; -2,0 -1,0 wheat; ");
	assert_int_equal(setup.robber, 3);
	assert_int_equal(setup.options.points, 7);
	assert_int_equal(setup.supplies.deck[DEV_POINT], 3);
	assert_int_equal(setup.supplies.deck[DEV_MONOPOLY], 0);
	assert_int_equal(map->option_count, 0);
	assert_true(map->changes[CHANGE_HARBORS]);
}

static void pioneers_shuffles_terrains_but_never_its_chits(void **state)
{
	const struct map *map = given_map(PIONEERS_BOX "random-terrain\nchits 2,3,4,5,6,8\nmap\n"
	                                               "-,t6,h5\np4,d3,m2+\n-,f1,t0\n.\n");
	unsigned deserts = 0;

	for (int seed = 0; seed < 40; seed++) {
		struct setup setup = dealt(map, 2, "", seed);
		const char *next = "234568";

		for (int hex = setup.board.hex_count - 1; hex >= 0; hex--)
			assert_int_equal(setup.board.hexes[hex].number,
			                 hex == setup.robber ? 0 : *next++ - '0');
		deserts |= 1U << setup.robber;
	}
	assert_int_equal(deserts, 0x7f & ~(1 << 4));
}

static void the_rules_of_pioneers_become_options_or_are_named_as_lacking(void **state)
{
	const struct map *map =
		given_map(PIONEERS_BOX "strict-trade\nnum-bridges 2\nnum-roads 80\n"
	                               "chits 5\nmap\nt0,t1,t2\nt3,t4,t5\n.\nnosetup 0 0 1\n");

	assert_string_equal(map->options[0].value, "before-build");
	assert_string_equal(map->options[1].name, "deals");
	for (int change = 0; change < MAP_CHANGES; change++)
		assert_int_equal(map->changes[change], change == CHANGE_BRIDGES ||
		                                               change == CHANGE_BOX ||
		                                               change == CHANGE_DRAFT);
	assert_int_equal(map->sizes[0].stock[MAP_ROAD], MAX_SUPPLY);
}

static void a_mistake_in_a_file_of_pioneers_is_named_with_its_line(void **state)
{
	assert_map_refused(PIONEERS_BOX, "line 10: the file ends without a \"map\"");
	assert_map_refused(PIONEERS_BOX "num-tents 3", "line 11: num-tents: Pioneers has no such");
	assert_map_refused(PIONEERS_BOX "map", "line 11: map: \"chits\" must come before it");
	assert_map_refused(PIONEERS_BOX "chits 7", "line 11: chits: there is no token \"7\"");
	assert_map_refused(PIONEERS_BOX "chits 5\nmap\nt1,h", "line 13: \"h\": a cell is like");
	assert_map_refused(PIONEERS_BOX "chits 5\nmap\nt1\nh1",
	                   "line 14: \"h1\": a hex on line 13");
	assert_map_refused(PIONEERS_BOX "chits 5,6\nmap\nt0,d1\n.",
	                   "line 11: there are more chits");
}

int test_maps(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hexes_and_harbors_lie_where_they_are_drawn),
		cmocka_unit_test(piles_are_shuffled_only_over_their_own_hexes),
		cmocka_unit_test(the_box_and_the_points_outlast_the_map),
		cmocka_unit_test(the_usual_points_can_be_asked_for_on_a_map_with_others),
		cmocka_unit_test(built_in_maps_keep_reds_apart_and_deal_alike_once_rewritten),
		cmocka_unit_test(a_mistake_is_named_with_its_line),
		cmocka_unit_test(a_map_that_cannot_be_drafted_or_won_is_refused),
		cmocka_unit_test(the_hex_after_the_last_that_fits_is_refused),
		cmocka_unit_test(pioneers_deals_its_chits_in_order_and_a_numbered_sea_uses_one),
		cmocka_unit_test(pioneers_shuffles_terrains_but_never_its_chits),
		cmocka_unit_test(the_rules_of_pioneers_become_options_or_are_named_as_lacking),
		cmocka_unit_test(a_mistake_in_a_file_of_pioneers_is_named_with_its_line),
	};

	return cmocka_run_group_tests_name("maps", tests, NULL, NULL);
}
