/* Draws a moment of a seeded game to a file and prints its sketch, for looking at artwork. */
#include <stdio.h>

#include "tests/unit/picture/scenes.h"

static bool read_number(const char *text, int least, int most, int *out)
{
	gint64 number = 0;
	bool ok = g_ascii_string_to_signed(text, 10, least, most, &number, NULL);

	*out = number;
	return ok;
}

static bool read_recipe(char **words, struct recipe *out)
{
	const struct ruleset *const *rules = rulesets;

	while (*rules && !g_str_equal((*rules)->name, words[0]))
		rules++;
	*out = (struct recipe){ words[0], .switched_on = words[4] };
	return *rules &&
	       read_number(words[1], (*rules)->min_players, (*rules)->max_players, &out->players) &&
	       read_number(words[2], 0, G_MAXINT, &out->turn) &&
	       read_number(words[3], 0, G_MAXINT, &out->seed) &&
	       (!words[4] || option_find(words[4]));
}

int main(int argc, char **argv)
{
	struct recipe recipe;

	if (argc < 6 || argc > 7 || !read_recipe(argv + 2, &recipe)) {
		fprintf(stderr, "usage: %s FILE RULES PLAYERS TURN SEED [OPTION]\n", argv[0]);
		return 2;
	}

	g_autofree struct scene *scene = scene_from(recipe);
	g_autofree char *sketch = sketch_of(scene);
	g_autoptr(GBytes) png = png_of(scene);
	g_autoptr(GError) error = NULL;

	if (!g_file_set_contents(argv[1], g_bytes_get_data(png, NULL),
	                         (gssize)g_bytes_get_size(png), &error)) {
		fprintf(stderr, "%s\n", error->message);
		return 1;
	}
	puts(sketch);
	return 0;
}
