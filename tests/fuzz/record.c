/* An input is a game record. */
#include "engine/json/record.h"
#include "engine/games/list.h"
#include "tests/fuzz/fuzz.h"

static void sow_game(int rules, int moves)
{
	static const char *const names[MAX_SEATS] = { "ann", "bo", "cy", "di", "ed", "flo" };
	struct quick_chance quick = quick_chance(moves);
	g_autoptr(GString) text = g_string_new(NULL);
	struct setup setup;
	struct game game;
	struct move move;

	fuzz_deal(&setup, rules, &quick.chance);
	game_start(&game, &setup);
	fuzz_add_line(text, record_write_header(&setup, names));
	while (moves-- > 0 && fuzz_play(&game, &quick.chance, &move))
		fuzz_add_line(text, record_write_move(&game, &move));
	fuzz_seed(text->str);
}

void fuzz_sow(void)
{
	for (int rules = 0; rulesets[rules]; rules++) {
		for (int moves = 1; moves < 1000; moves *= 4)
			sow_game(rules, moves);
	}
}

void fuzz_one(const char *data, size_t size)
{
	g_auto(GStrv) lines = fuzz_lines(data, size);
	json_auto_t *header = *lines ? json_loads(*lines, 0, NULL) : NULL;
	struct quick_chance quick = quick_chance(size);
	struct setup setup;
	struct game game;
	struct move move;
	struct error err;

	if (!json_is_object(header) || !record_read_header(rulesets, header, &setup, &err))
		return;
	game_start(&game, &setup);
	for (char **text = lines + 1; *text; text++) {
		json_auto_t *line = json_loads(*text, 0, NULL);

		if (json_is_object(line) && record_read_move(&game, line, &move, &err))
			game_play(&game, &move, NULL);
	}
	/* The referee lists the legal moves, on whatever board it was given. */
	for (int left = 3; left > 0 && fuzz_play(&game, &quick.chance, &move); left--)
		g_free(record_write_move(&game, &move));
}
