#include "daemon/picture/framing.h"
#include "daemon/picture/land.h"
#include "daemon/table/sample.h"
#include "engine/games/list.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

/* Before the draft, with nothing open. */
static struct scene *given_board(int rows, int columns)
{
	g_autoptr(GString) text = g_string_new("players 2\nmap\n");
	struct error err;
	struct map map;

	for (int row = 0; row < rows; row++) {
		g_string_append(text, row % 2 ? "   " : "");
		for (int column = 0; column < columns; column++)
			g_string_append(text, "wh5   ");
		g_string_append(text, "\n");
	}
	assert_true(map_read(rulesets, "field", g_string_append(text, "end")->str, &map, &err));
	struct scene *scene = sample_scene(rulesets, &map, 2);

	scene->sample = false;
	return scene;
}

static struct box shown(const struct scene *scene)
{
	const struct game *g = &scene->view.known;

	return part_to_show(&(struct canvas){
		.scene = scene, .game = g, .board = &g->board, .art = art_for(scene) });
}

static bool shows(const struct scene *scene, corner_id corner)
{
	struct point at = corner_point(&scene->view.known.board, corner);
	struct box box = shown(scene);

	return at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom;
}

static void a_decision_in_one_part_of_a_large_board_is_shown_from_near(void **state)
{
	g_autofree struct scene *scene = given_board(7, 11);
	corner_id last = scene->view.known.board.corner_count - 1;

	scene->open.corners[0] = true;
	assert_true(picture_is_distant(scene, art_for(scene)) && shows(scene, last));
	scene->close_up = true;
	assert_false(picture_is_distant(scene, art_for(scene)) || shows(scene, last));
	assert_true(shows(scene, 0));
	scene->open.corners[last] = true;
	assert_true(shows(scene, 0) && shows(scene, last));
}

static void a_small_board_is_cut_only_for_a_focus(void **state)
{
	g_autofree struct scene *scene = given_board(5, 5);
	corner_id last = scene->view.known.board.corner_count - 1;

	scene->open.corners[0] = scene->close_up = true;
	assert_true(shows(scene, last));
	scene->focus.corners[last] = true;
	assert_true(shows(scene, last));
	assert_false(shows(scene, 0));

	g_autofree char *sketch = sketch_of(scene);

	assert_sketch_has(scene, corner_label(last).text);
	assert_null(strstr(sketch, "<1>"));
}

/* The darkest of the red in the pixels just around a corner, where its number would be. */
static int darkest_at(const struct scene *scene, corner_id corner)
{
	struct point at = corner_point(&scene->view.known.board, corner);
	struct image image = image_of(scene);
	struct box box = shown(scene);
	double scale = PICTURE_WIDTH / (box.right - box.left);
	int x = (int)((at.x - box.left) * scale), y = (int)((at.y - box.top) * scale),
	    darkest = 255;

	for (int i = -3; i <= 3; i++)
		darkest = MIN(darkest, (int)(image.pixels[y * image.width + x + i] >> 16 & 0xff));
	g_free(image.pixels);
	return darkest;
}

static void from_afar_only_the_open_corners_are_numbered(void **state)
{
	g_autofree struct scene *scene = given_board(3, 11);
	corner_id corner = scene->view.known.board.hex_links[15].corners[0];

	assert_in_range(darkest_at(scene, corner), 180, 255);
	scene->open.corners[corner] = true;
	assert_in_range(darkest_at(scene, corner), 0, 150);
	scene->open.corners[corner] = false;
	scene->focus.corners[corner] = true;
	assert_in_range(darkest_at(scene, corner), 0, 150);
}

static void a_narrow_board_does_not_make_an_endless_picture(void **state)
{
	g_autofree struct scene *scene = given_board(30, 1);
	struct image image = image_of(scene);

	assert_in_range(image.height, PICTURE_WIDTH, 2 * PICTURE_WIDTH);
	g_free(image.pixels);
}

int test_framing(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_decision_in_one_part_of_a_large_board_is_shown_from_near),
		cmocka_unit_test(a_small_board_is_cut_only_for_a_focus),
		cmocka_unit_test(from_afar_only_the_open_corners_are_numbered),
		cmocka_unit_test(a_narrow_board_does_not_make_an_endless_picture),
	};

	return cmocka_run_group_tests_name("framing", tests, NULL, NULL);
}
