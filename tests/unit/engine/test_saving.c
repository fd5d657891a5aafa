/* Saved games and records: what is written reads back, and damage is an error. */
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/json/save.h"
#include "engine/pieces.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static const char *const names[MAX_SEATS] = { "ann", "bo", "cy", "di", "ed", "flo" };

static struct game *given_discards_owed(void)
{
	struct game *g = given_roll_due(3, "dice=deck timer=90s prefix=7");

	given_city(g, ANN, 12);
	given_roads(g, ANN, PATH(12, 17, 23));
	given_cards(g, BO, "8 wood");
	given_dev_card(g, CY, DEV_POINT);
	assert_played(g, roll(ANN, 3, 4));
	return g;
}

/* Single quotes stand for double ones. */
static json_t *parse(const char *text)
{
	g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
	json_t *json = json_loads(quoted, JSON_DECODE_ANY, NULL);

	assert_non_null(json);
	return json;
}

/* Takes `json`, and returns it with the first `from` in its text replaced by `to`. */
static json_t *altered(json_t *json, const char *from, const char *to)
{
	char *dumped = json_dumps(json, JSON_COMPACT);
	g_autoptr(GString) text = g_string_new(g_strdelimit(dumped, "\"", '\''));

	if (g_string_replace(text, from, to, 1) != 1)
		fail_msg("%s is not in %s", from, dumped);
	free(dumped);
	json_decref(json);
	return parse(text->str);
}

static void assert_names(const struct error *err, const char *cause)
{
	if (!strstr(err->text, cause))
		fail_msg("\"%s\" does not say \"%s\"", err->text, cause);
}

static void assert_reloads(const struct game *g)
{
	json_t *saved = saved_game(g);
	struct game loaded;
	struct error err;

	assert_true(game_load(rulesets, saved, &loaded, &err));
	assert_memory_equal(&loaded, g, sizeof loaded);
	json_decref(saved);
}

static void a_game_and_its_views_load_as_they_were_saved(void **state)
{
	const struct game *g = given_discards_owed();
	struct view view;

	assert_reloads(g);
	game_view(g, ANN, &view);
	assert_reloads(&view.known);
}

static void a_save_may_lack_newer_fields_and_have_unknown_ones(void **state)
{
	json_t *saved = altered(saved_game(given_discards_owed()), "'dice_drawn'", "'weather'");
	struct game loaded;
	struct error err;

	assert_true(game_load(rulesets, saved, &loaded, &err));
	assert_null(memchr(loaded.dice_drawn, true, sizeof loaded.dice_drawn));
	json_decref(saved);
}

static void a_save_keeps_the_supply_that_its_game_began_with(void **state)
{
	struct game *g = given_discards_owed();

	pieces_set_supply(g, PIECE_ROAD, 20);
	assert_int_equal(g->players[ANN].stock[PIECE_ROAD], 18);
	assert_reloads(g);
}

static void a_damaged_save_is_refused_with_the_cause(void **state)
{
	static const char *const cases[][3] = {
		{ "'save':1", "'save':2", "version 1" },
		{ "'dice':'deck'", "'rules':'chess'", "rules cannot be" },
		{ "'0,-2 ore 10'", "'0,0 ore 10'", "two are at one place" },
		{ "'0,-2 ore 10'", "'0,-2 ore 7'", "no token 7" },
		{ "'0,-2 ore 10'", "'0,-2 10'", "hex 1" },
		{ "'0,-2 ore 10'", "'0,-16 ore 10'", "hex 1" },
		{ "'0 any'", "'72 any'", "harbor 1" },
		{ "'city':[12]", "'city':[54]", "from 0 to 53" },
		{ "'city':[12]", "'city':[12,12]", "two pieces" },
		{ "'city':[12]", "'city':[1,2,3,4,5]", "at most 4" },
		{ "'wood':8", "'wood':-1", "seat 1: \"hand\": wood" },
		{ "'duty':'robber'", "'duty':'dance'", "no duty" },
		{ "'turn':0", "'turn':3", "\"turn\"" },
		{ "'robber':9", "'robber':19", "\"robber\"" },
		{ "'bank'", "'tank'", "\"bank\" is missing" },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		json_t *saved =
			altered(saved_game(given_discards_owed()), cases[i][0], cases[i][1]);
		struct game loaded;
		struct error err;

		assert_false(game_load(rulesets, saved, &loaded, &err));
		assert_names(&err, cases[i][2]);
		json_decref(saved);
	}
}

/* Makes the first move that each seat has, a few times over. Returns how many were made. */
static int play_on(struct game *g)
{
	struct quick_chance dice = quick_chance(1);
	struct moves moves;
	int made = 0;

	for (int i = 0; i < 4 * g->player_count; i++) {
		game_legal(g, i % g->player_count, &moves);
		if (moves.count == 0)
			continue;
		game_draw(g, &moves.items[0], &dice.chance);
		made += !game_play(g, &moves.items[0], NULL).why;
	}
	return made;
}

static void a_save_with_any_digit_changed_is_refused_or_can_be_played(void **state)
{
	json_t *saved = saved_game(given_discards_owed());
	char *text = json_dumps(saved, JSON_COMPACT);
	int refused = 0, played = 0;

	for (char *digit = text; (digit = strpbrk(digit, "0123456789")); digit++) {
		char original = *digit;
		struct game loaded;
		struct error err;

		*digit = original == '9' ? '1' : '9';
		json_t *damaged = json_loads(text, 0, NULL);
		if (game_load(rulesets, damaged, &loaded, &err))
			played += play_on(&loaded) > 0;
		else
			refused++;
		json_decref(damaged);
		*digit = original;
	}
	assert_true(refused > 0 && played > 0);
	json_decref(saved);
	free(text);
}

static void a_header_reads_back_with_its_rule_options_only(void **state)
{
	struct setup setup = given_setup(6, "points=8 hand-limit=off timer=2m", 1), read;
	json_t *header = parsed(record_write_header(&setup, names));
	json_t *options = parse("{'points':8,'hand-limit':'off'}");
	struct error err;

	assert_true(json_equal(json_object_get(header, "options"), options));
	assert_true(record_read_header(rulesets, header, &read, &err));
	setup.options.timer = 0;
	assert_memory_equal(&read, &setup, sizeof read);
	json_decref(options);
	json_decref(header);
}

static void a_bad_header_is_refused_with_the_cause(void **state)
{
	static const char *const cases[][3] = {
		{ "'record':1,", "", "starts with a header" },
		{ "'record':1", "'record':2", "the number 1" },
		{ "'classic'", "'chess'", "rules cannot be \"chess\"" },
		{ "'board':'beginner'", "'fog':true", "no option \"fog\"" },
		{ "'board':'beginner'", "'priests':true", "priests=on does not fit" },
		{ "'ann','bo','cy'", "'ann'", "2 to 8 names" },
		{ "'cy'", "3", "each name" },
		{ "'cy'", "'cy','di','ed'", "needs a list of 30" },
		{ "'terrain':'ore'", "'terrain':'lava'", "hex 1: \"terrain\": \"lava\"" },
		{ ",'number':10", "", "hex 1: \"number\" is missing" },
		{ "'number':10", "'number':13", "from 2 to 12" },
		{ "'at':[0,-2]", "'at':[0,-200]", "a coordinate" },
		{ "[[0,-3],[0,-2]]", "[[0,-3],[0,0]]", "harbor 1" },
		{ "'trades':'any'", "'trades':'all'", "\"trades\"" },
		{ ",'robber':[0,0]", "", "\"robber\" is missing" },
		{ "'robber':[0,0]", "'robber':[3,0]", "no hex [3,0]" },
	};
	struct setup setup = given_setup(3, "board=beginner", 1), read;

	for (int i = 0; i < COUNT_OF(cases); i++) {
		json_t *header = altered(parsed(record_write_header(&setup, names)), cases[i][0],
		                         cases[i][1]);
		struct error err;

		assert_false(record_read_header(rulesets, header, &read, &err));
		assert_names(&err, cases[i][2]);
		json_decref(header);
	}
}

static void a_bad_move_is_refused_with_the_cause(void **state)
{
	static const char *const cases[][2] = {
		{ "[]", "a move is an object" },
		{ "{'do':'end'}", "\"seat\"" },
		{ "{'seat':256,'do':'end'}", "from 0 to 2" },
		{ "{'seat':0,'do':'fly'}", "no move \"fly\"" },
		{ "{'seat':0,'do':'roll'}", "\"dice\" is missing" },
		{ "{'seat':0,'do':'roll','dice':[3]}", "a list of 2" },
		{ "{'seat':0,'do':'roll','dice':[3,3.5]}", "from 1 to 6" },
		{ "{'seat':0,'do':'settle','at':[[0,0],[1,0]]}", "three hexes" },
		{ "{'seat':0,'do':'settle','at':[[0,0],[1,0],[2,0]]}", "no corner" },
		{ "{'seat':0,'do':'road','at':[[3,0],[3,-1]]}", "no edge" },
		{ "{'seat':0,'do':'discard','cards':{'gold':1}}", "\"gold\" is not one of" },
		{ "{'seat':0,'do':'discard','cards':{'ore':65540}}", "from 0 to 99" },
		{ "{'seat':0,'do':'discard','cards':['ore']}", "an object of counts" },
		{ "{'seat':0,'do':'buy','drawn':null}", "one of knight" },
	};
	const struct game *g = given_game(3, "");

	for (int i = 0; i < COUNT_OF(cases); i++) {
		json_t *line = parse(cases[i][0]);
		struct error err;
		struct move m;

		assert_false(record_read_move(g, line, &m, &err));
		assert_names(&err, cases[i][1]);
		json_decref(line);
	}
}

static void a_move_may_have_nulls_whole_floats_and_unknown_keys(void **state)
{
	json_t *line = parse("{'seat':1.0,'do':'robber','at':[0,-2],'victim':null,'why':'spite'}");
	struct error err;
	struct move m;

	assert_true(record_read_move(given_game(3, ""), line, &m, &err));
	assert_int_equal(m.seat, BO);
	assert_int_equal(m.hex, 0);
	assert_int_equal(m.other, NO_SEAT);
	json_decref(line);
}

int test_saving(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_game_and_its_views_load_as_they_were_saved),
		cmocka_unit_test(a_save_may_lack_newer_fields_and_have_unknown_ones),
		cmocka_unit_test(a_save_keeps_the_supply_that_its_game_began_with),
		cmocka_unit_test(a_damaged_save_is_refused_with_the_cause),
		cmocka_unit_test(a_save_with_any_digit_changed_is_refused_or_can_be_played),
		cmocka_unit_test(a_header_reads_back_with_its_rule_options_only),
		cmocka_unit_test(a_bad_header_is_refused_with_the_cause),
		cmocka_unit_test(a_bad_move_is_refused_with_the_cause),
		cmocka_unit_test(a_move_may_have_nulls_whole_floats_and_unknown_keys),
	};

	return cmocka_run_group_tests_name("saving", tests, NULL, NULL);
}
