#include <string.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

enum { MOST_BYTES = 200 * 1000, SOME_HEX = 4, SOME_CORNER = 23, SOME_EDGE = 30 };

static struct scene *empty_board(int players)
{
	struct scene *scene = scene_from((struct recipe){ "classic", players, .seed = 1 });

	scene->open = (struct places){ 0 };
	return scene;
}

static void assert_drawn_small(const struct scene *scene)
{
	struct picture picture;
	struct error err;

	assert_true(picture_draw(scene, art_for(scene), &picture, &err));

	struct image image = image_from_png(picture.png);

	assert_int_equal(image.width, picture.width);
	assert_int_equal(image.height, picture.height);
	assert_in_range(g_bytes_get_size(picture.png), 1, MOST_BYTES);
	g_free(image.pixels);
	g_bytes_unref(picture.png);
}

/* A caption is a white box, so the band that holds three is mostly white. */
static void an_explained_picture_has_captions_above_the_board(void **state)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		g_autofree struct scene *scene = scene_from(
			(struct recipe){ (*rules)->name, (*rules)->min_players, 4, .seed = 1 });
		struct image plain = image_of(scene);

		scene->explained = true;
		struct image explained = image_of(scene);
		int band = (explained.height - plain.height) / 2 * explained.width, white = 0;

		for (int i = 0; i < band; i++)
			white += (explained.pixels[i] & 0xf0f0f0) == 0xf0f0f0;
		assert_true(band > 0);
		assert_in_range(white, band / 2, band * 3 / 4);
		assert_drawn_small(scene);
		g_free(plain.pixels);
		g_free(explained.pixels);
	}
}

static void every_rule_set_and_player_count_gives_a_small_valid_png(void **state)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (int n = (*rules)->min_players; n <= (*rules)->max_players; n++) {
			for (int turn = 0; turn <= 15 * n; turn += 15 * n) {
				g_autofree struct scene *scene =
					scene_from((struct recipe){ (*rules)->name, n, turn, n });

				assert_drawn_small(scene);
			}
		}
	}
}

static void a_png_keeps_flat_colours_exactly(void **state)
{
	uint32_t pixels[] = { 0x123456, 0xffffff, 0x000000, 0xfedcba, 0x123456, 0x800001 };
	g_autoptr(GBytes) png = png_encode(&(struct image){ 3, 2, pixels });
	struct image image = image_from_png(png);

	for (int i = 0; i < COUNT_OF(pixels); i++)
		assert_int_equal(image.pixels[i] & 0xffffff, pixels[i]);
	g_free(image.pixels);
}

static void *draw_on_thread(void *scene)
{
	return png_of(scene);
}

static void a_scene_gives_the_same_bytes_on_any_thread_at_any_time(void **state)
{
	g_autofree struct scene *one = scene_from((struct recipe){ "classic", 4, 30, 1 });
	g_autofree struct scene *other = scene_from((struct recipe){ "classic", 6, 30, 2 });
	struct scene *scenes[] = { one, other, one, other, one, other };
	GThread *threads[COUNT_OF(scenes)];

	g_strlcpy(other->seats[0].name, "🐑 山田 سلام", NAME_BYTES);
	for (int i = 0; i < COUNT_OF(scenes); i++)
		threads[i] = g_thread_new("draw", draw_on_thread, scenes[i]);
	for (int i = 0; i < COUNT_OF(scenes); i++) {
		g_autoptr(GBytes) together = g_thread_join(threads[i]);
		g_autoptr(GBytes) again = png_of(scenes[i]);

		assert_true(g_bytes_equal(together, again));
	}
}

static void each_piece_shows_where_it_stands(void **state)
{
	g_autofree struct scene *before = empty_board(4);
	g_autofree struct scene *after = scene_copy(before);
	struct game *g = &after->view.known;

	g->edges[SOME_EDGE] = (struct piece){ PIECE_ROAD, 0 };
	assert_changed_at(before, after, edge_point(&g->board, SOME_EDGE), 0.75);

	g->corners[SOME_CORNER] = (struct piece){ PIECE_SETTLEMENT, 0 };
	*before = *after;
	g->corners[SOME_CORNER].type = PIECE_CITY;
	assert_true(change_between(before, after).count > 200);
}

static void the_robber_shows_on_its_hex(void **state)
{
	g_autofree struct scene *before = empty_board(4);

	before->view.known.robber = NO_HEX;

	g_autofree struct scene *after = scene_copy(before);

	after->view.known.robber = SOME_HEX;
	assert_changed_at(before, after, hex_point(&after->view.known.board, SOME_HEX), 1);
}

static void open_and_marked_places_stand_out_each_in_its_way(void **state)
{
	g_autofree struct scene *quiet = empty_board(4);
	const struct board *b = &quiet->view.known.board;
	const struct point points[] = { hex_point(b, SOME_HEX), corner_point(b, SOME_CORNER),
		                        edge_point(b, SOME_EDGE) };
	const struct places places[] = {
		{ .hexes[SOME_HEX] = true },
		{ .corners[SOME_CORNER] = true },
		{ .edges[SOME_EDGE] = true },
	};

	for (int i = 0; i < COUNT_OF(places); i++) {
		g_autofree struct scene *open = scene_copy(quiet);
		g_autofree struct scene *marked = scene_copy(quiet);

		open->open = marked->open = marked->marked = places[i];
		assert_changed_at(quiet, open, points[i], 0.85);
		assert_changed_at(open, marked, points[i], 0.85);
	}
}

static void a_mark_shows_around_a_piece_too(void **state)
{
	g_autofree struct scene *before = empty_board(4);
	struct game *g = &before->view.known;

	g->corners[SOME_CORNER] = (struct piece){ PIECE_CITY, 1 };
	g->edges[SOME_EDGE] = (struct piece){ PIECE_ROAD, 1 };

	g_autofree struct scene *after = scene_copy(before);

	after->marked = (struct places){ .corners[SOME_CORNER] = true };
	assert_changed_at(before, after, corner_point(&g->board, SOME_CORNER), 0.6);
	after->marked = (struct places){ .edges[SOME_EDGE] = true };
	assert_true(change_between(before, after).count > 300);
}

static void the_last_move_is_lit(void **state)
{
	g_autofree struct scene *before = empty_board(4);
	struct game *g = &before->view.known;

	g->corners[SOME_CORNER] = (struct piece){ PIECE_CITY, 1 };
	g->edges[SOME_EDGE] = (struct piece){ PIECE_ROAD, 1 };

	g_autofree struct scene *after = scene_copy(before);

	after->recent = (struct places){ .corners[SOME_CORNER] = true };
	assert_changed_at(before, after, corner_point(&g->board, SOME_CORNER), 0.55);
	after->recent = (struct places){ .edges[SOME_EDGE] = true };
	assert_changed_at(before, after, edge_point(&g->board, SOME_EDGE), 0.6);
	after->recent = (struct places){ 0 };
	after->recent.hexes[g->robber] = true;
	assert_changed_at(before, after, hex_point(&g->board, g->robber), 1);
}

static void the_roads_of_any_two_owners_differ_without_colour(void **state)
{
	g_autofree struct scene *one = empty_board(COLOURS);
	g_autofree struct scene *other = scene_copy(one);

	for (int first = 0; first < COLOURS; first++) {
		for (int second = first + 1; second < COLOURS; second++) {
			one->view.known.edges[SOME_EDGE] = (struct piece){ PIECE_ROAD, first };
			other->view.known.edges[SOME_EDGE] = (struct piece){ PIECE_ROAD, second };
			assert_in_range(change_between(one, other).count_in_grey, 64, 1000);
		}
	}
}

static void the_strip_shows_counts_awards_and_whose_turn_it_is(void **state)
{
	g_autofree struct scene *before = empty_board(3);
	g_autofree struct scene *after = scene_copy(before);
	struct game *g = &after->view.known;

	g->players[1].unseen_cards = 7;
	assert_changed_in_strip(before, after);
	*before = *after;
	g->players[1].unseen_dev = 2;
	assert_changed_in_strip(before, after);
	*before = *after;
	g->awards[AWARD_ARMY] = 2;
	assert_changed_in_strip(before, after);
	*before = *after;
	g->turn = 1;
	assert_changed_in_strip(before, after);
}

static void the_fonts_are_found(void **state)
{
	struct error err;

	assert_true(picture_check_fonts(&err));
}

int test_drawing(void)
{
	const struct CMUnitTest drawing[] = {
		cmocka_unit_test(a_scene_gives_the_same_bytes_on_any_thread_at_any_time),
		cmocka_unit_test(every_rule_set_and_player_count_gives_a_small_valid_png),
		cmocka_unit_test(a_png_keeps_flat_colours_exactly),
		cmocka_unit_test(each_piece_shows_where_it_stands),
		cmocka_unit_test(the_robber_shows_on_its_hex),
		cmocka_unit_test(open_and_marked_places_stand_out_each_in_its_way),
		cmocka_unit_test(a_mark_shows_around_a_piece_too),
		cmocka_unit_test(the_last_move_is_lit),
		cmocka_unit_test(the_roads_of_any_two_owners_differ_without_colour),
		cmocka_unit_test(the_strip_shows_counts_awards_and_whose_turn_it_is),
		cmocka_unit_test(an_explained_picture_has_captions_above_the_board),
		cmocka_unit_test(the_fonts_are_found),
	};

	return cmocka_run_group_tests(drawing, NULL, NULL);
}

static void drawing_fails_and_names_what_to_install(void **state)
{
	g_autofree struct scene *scene = empty_board(3);
	struct picture picture;
	struct error err;

	assert_false(picture_draw(scene, art_for(scene), &picture, &err));
	assert_non_null(strstr(err.text, "fonts-noto-core"));
}

int test_without_fonts(void)
{
	const struct CMUnitTest without_fonts[] = {
		cmocka_unit_test(drawing_fails_and_names_what_to_install),
	};

	return cmocka_run_group_tests(without_fonts, NULL, NULL);
}
