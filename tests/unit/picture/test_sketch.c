#include <math.h>
#include <string.h>

#include "engine/games/list.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

static void assert_fits_a_terminal(const char *sketch)
{
	g_auto(GStrv) lines = g_strsplit(sketch, "\n", 0);

	for (char **line = lines; *line; line++)
		assert_in_range(g_utf8_strlen(*line, -1), 0, 80);
}

static void assert_has_every_label(const char *sketch, const struct board *b)
{
	for (int corner = 0; corner < b->corner_count; corner++) {
		g_autofree char *label = g_strdup_printf("(?<![-(:0-9])%d(?![-):0-9])", corner + 1);

		if (!g_regex_match_simple(label, sketch, 0, 0))
			fail_msg("corner %d is missing from\n%s", corner + 1, sketch);
	}
	for (int hex = 0; hex < b->hex_count; hex++) {
		g_autofree char *label = g_strdup_printf("\\b%s\\b", hex_label(hex).text);

		if (!g_regex_match_simple(label, sketch, 0, 0))
			fail_msg("hex %s is missing from\n%s", hex_label(hex).text, sketch);
	}
}

static void every_board_fits_80_columns_with_all_its_labels(void **state)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (int n = (*rules)->min_players; n <= (*rules)->max_players; n++) {
			g_autofree struct scene *scene =
				scene_from((struct recipe){ (*rules)->name, n, 6 * n, n });
			g_autofree char *sketch = sketch_of(scene);

			assert_fits_a_terminal(sketch);
			assert_has_every_label(sketch, &scene->view.known.board);
		}
	}
}

static void the_sketch_shows_pieces_robber_and_open_places_without_colour(void **state)
{
	g_autofree struct scene *scene = scene_from((struct recipe){ "classic", 4, .seed = 1 });
	struct game *g = &scene->view.known;

	g->corners[3] = (struct piece){ PIECE_SETTLEMENT, 0 };
	g->corners[8] = (struct piece){ PIECE_CITY, 1 };
	g->edges[board_edge_between(&g->board, 0, 3)] = (struct piece){ PIECE_ROAD, 0 };
	g->edges[board_edge_between(&g->board, 4, 8)] = (struct piece){ PIECE_ROAD, 1 };
	g->robber = 1;
	scene->open = (struct places){ .corners[2] = true, .hexes[2] = true };
	scene->open.edges[board_edge_between(&g->board, 3, 7)] = true;

	g_autofree char *sketch = sketch_of(scene);
	const char *top = "             2:1                     3:1\n"
			  "            wheat                    any\n"
			  "             1-4    1           2    2-6   <3>\n"
			  "                /r/    \\     /     \\     /     \\\n"
			  "            [r4]    A     5    #B#    6    <C>    7    2:1\n"
			  "              ?   sheep  |b| desert   |   sheep   |    ore\n"
			  "              8    (8)  [B9]         10   (12)   11   11-16\n";

	if (!g_str_has_prefix(sketch, top))
		fail_msg("the sketch is\n%s", sketch);
}

static double luminance(uint32_t colour)
{
	return 0.2126 * pow((colour >> 16) / 255.0, 2.2) +
	       0.7152 * pow((colour >> 8 & 0xff) / 255.0, 2.2) +
	       0.0722 * pow((colour & 0xff) / 255.0, 2.2);
}

/* A contrast of 3 to 1, as WCAG measures it. */
static void assert_reads_on_black_and_white(uint32_t tint)
{
	double level = luminance(tint) + 0.05;

	if (tint && (level / 0.05 < 3 || 1.05 / level < 3))
		fail_msg("%06x is too faint on one of them", tint);
}

static void tints_read_on_dark_and_light_terminals(void **state)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		g_autofree struct scene *scene =
			scene_from((struct recipe){ (*rules)->name, (*rules)->max_players, 1, 1 });
		struct post *post = post_new();

		picture_sketch(scene, art_for(scene), post);
		for (unsigned i = 0; i < post->spans->len; i++)
			assert_reads_on_black_and_white(post_span(post, i)->tint);
		post_free(post);
	}
}

int test_sketch(void)
{
	const struct CMUnitTest sketch[] = {
		cmocka_unit_test(every_board_fits_80_columns_with_all_its_labels),
		cmocka_unit_test(the_sketch_shows_pieces_robber_and_open_places_without_colour),
		cmocka_unit_test(tints_read_on_dark_and_light_terminals),
	};

	return cmocka_run_group_tests(sketch, NULL, NULL);
}
