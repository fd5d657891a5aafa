/* Draws a moment of a seeded game to a file and prints its sketch, for looking at artwork. */
#include <stdio.h>

#include "tests/unit/picture/scenes.h"

static struct recipe recipe = { "classic", 4, .seed = 1 };
static gboolean at_random, explained, recap;

static const GOptionEntry flags[] = {
	{ "rules", .arg = G_OPTION_ARG_STRING, &recipe.rules, "The rule set", "NAME" },
	{ "players", .arg = G_OPTION_ARG_INT, &recipe.players, "How many play", "N" },
	{ "seed", .arg = G_OPTION_ARG_INT, &recipe.seed, "Which game they play", "N" },
	{ "turn", .arg = G_OPTION_ARG_INT, &recipe.turn, "Play up to this turn", "N" },
	{ "until", .arg = G_OPTION_ARG_STRING, &recipe.duty, "Play on until this is owed", "DUTY" },
	{ "on", .arg = G_OPTION_ARG_STRING, &recipe.switched_on, "Switch this on", "OPTION" },
	{ "random", .arg = G_OPTION_ARG_NONE, &at_random, "Play random moves" },
	{ "explained", .arg = G_OPTION_ARG_NONE, &explained, "Add captions for a newcomer" },
	{ "recap", .arg = G_OPTION_ARG_NONE, &recap, "Draw the recap, and not the board" },
	{ 0 },
};

int main(int argc, char **argv)
{
	g_autoptr(GOptionContext) context = g_option_context_new("FILE");
	g_autoptr(GError) error = NULL;

	g_option_context_add_main_entries(context, flags, NULL);
	if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 2) {
		fprintf(stderr, "%s\n", error ? error->message : "name one file; see --help");
		return 2;
	}
	recipe.level = at_random ? LEVEL_RANDOM : LEVEL_NORMAL;

	g_auto(GStrv) record = recap ? record_from(recipe) : NULL;
	g_autofree struct scene *scene = recap ? recap_from(record) : scene_from(recipe);

	scene->explained = explained;
	g_autofree char *sketch = sketch_of(scene);
	g_autoptr(GBytes) png = png_of(scene);

	if (!g_file_set_contents(argv[1], g_bytes_get_data(png, NULL),
	                         (gssize)g_bytes_get_size(png), &error)) {
		fprintf(stderr, "%s\n", error->message);
		return 1;
	}
	puts(sketch);
	return 0;
}
