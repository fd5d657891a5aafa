#include "engine/games/inca/inca.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

enum { SOME_CORNER = 19 };

static struct scene *new_game(void)
{
	return scene_from((struct recipe){ "inca", 3, .seed = 1, .switched_on = "priests" });
}

static void an_overgrown_building_is_plain_to_see_without_colour(void **state)
{
	g_autofree struct scene *living = new_game();
	struct game *g = &living->view.known;

	living->open = (struct places){ 0 };
	g->corners[SOME_CORNER] = (struct piece){ PIECE_CITY, 1 };

	g_autofree struct scene *overgrown = scene_copy(living);

	inca_state(&overgrown->view.known)->overgrown[SOME_CORNER] = true;
	assert_changed_at(living, overgrown, corner_point(&g->board, SOME_CORNER), 0.6);
	assert_true(change_between(living, overgrown).count_in_grey > 400);
	assert_sketch_has(overgrown, "~B20~");

	g_autofree struct scene *marked = scene_copy(overgrown);

	marked->marked.corners[SOME_CORNER] = true;
	assert_changed_at(overgrown, marked, corner_point(&g->board, SOME_CORNER), 0.6);
}

static void the_robber_waits_on_the_frame(void **state)
{
	g_autofree struct scene *on_frame = new_game();
	g_autofree struct scene *on_hex = scene_copy(on_frame);

	on_hex->view.known.robber = 14;
	assert_true(change_between(on_frame, on_hex).box.left < 60);
	assert_sketch_has(on_frame, "The robber is on the frame.");
}

static void the_strip_follows_tribes_and_priests(void **state)
{
	g_autofree struct scene *before = new_game();
	g_autofree struct scene *after = scene_copy(before);
	struct inca_player *bo = &inca_state(&after->view.known)->players[1];

	bo->points = 7;
	assert_changed_in_strip(before, after);
	assert_sketch_has(after, "tribe 2: 3 of 4 · decline is near");
	*before = *after;
	for (bo->priest = 0; bo->priest < PRIESTS; bo->priest++) {
		assert_changed_in_strip(before, after);
		assert_sketch_has(after, " priest");
	}
}

int test_inca(void)
{
	const struct CMUnitTest inca[] = {
		cmocka_unit_test(an_overgrown_building_is_plain_to_see_without_colour),
		cmocka_unit_test(the_robber_waits_on_the_frame),
		cmocka_unit_test(the_strip_follows_tribes_and_priests),
	};

	return cmocka_run_group_tests(inca, NULL, NULL);
}
