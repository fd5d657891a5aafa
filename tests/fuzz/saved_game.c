/* An input is a saved game. One that loads must be fit to play on. */
#include "engine/games/list.h"
#include "engine/json/save.h"
#include "tests/fuzz/fuzz.h"

static char *text_of(const struct game *g)
{
	struct json_writer w = { 0 };

	game_save(&w, NULL, g);
	return jw_finish(&w);
}

void fuzz_sow(void)
{
	for (int rules = 0; rulesets[rules]; rules++) {
		for (int moves = 1; moves < 2000; moves *= 3) {
			struct quick_chance quick = quick_chance(moves);
			g_autoptr(GString) text = g_string_new(NULL);
			struct setup setup;
			struct game game;
			struct move move;

			fuzz_deal(&setup, rules, &quick.chance);
			game_start(&game, &setup);
			for (int i = 0; i < moves; i++)
				fuzz_play(&game, &quick.chance, &move);
			fuzz_add_line(text, text_of(&game));
			fuzz_seed(text->str);
		}
	}
}

void fuzz_one(const char *data, size_t size)
{
	json_auto_t *saved = json_loadb(data, size, 0, NULL);
	struct quick_chance quick = quick_chance(size);
	struct game game;
	struct view view;
	struct move move;
	struct error err;

	if (!saved || !game_load(rulesets, saved, &game, &err))
		return;
	for (int i = 0; i < 20; i++)
		fuzz_play(&game, &quick.chance, &move);
	game_view(&game, 0, &view);
	g_free(text_of(&view.known));
}
