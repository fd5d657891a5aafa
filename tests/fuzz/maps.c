#include "tests/fuzz/maps.h"

#include "engine/json/record.h"

enum { MOVES = 40 };

static char *deal(const struct map *map, int players, struct setup *out)
{
	static const char *const names[MAX_SEATS] = { "a", "b", "c", "d", "e", "f", "g", "h" };
	struct options options = options_default(rulesets);
	struct quick_chance dice = quick_chance(2);

	options.rules = map->rules;
	setup_deal_on(out, &options, map, players, &dice.chance);
	return record_write_header(out, names);
}

static void play(const char *header)
{
	json_t *line = json_loads(header, 0, NULL);
	struct quick_chance dice = quick_chance(3);
	struct setup setup;
	struct game game;
	struct error err;
	struct move m;

	if (!record_read_header(rulesets, line, &setup, &err))
		g_error("%s", err.text);
	json_decref(line);
	game_start(&game, &setup);
	for (int i = 0; i < MOVES && fuzz_play(&game, &dice.chance, &m); i++)
		continue;
}

void fuzz_map(map_reader *read, const char *data, size_t size)
{
	g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
	struct map map, again;
	struct setup setup;
	struct error err;

	if (!read(rulesets, "fuzz", text, &map, &err)) {
		g_assert_true(g_str_has_prefix(err.text, "line ") && err.text[5] != '0');
		return;
	}
	g_autofree char *written = map_write(&map);

	if (!map_read(rulesets, "fuzz", written, &again, &err))
		g_error("%s in\n%s", err.text, written);
	g_autofree char *one = deal(&again, map_most_players(&map), &setup);
	g_autofree char *other = deal(&map, map_most_players(&map), &setup);

	g_assert_cmpstr(one, ==, other);
	play(one);
}
