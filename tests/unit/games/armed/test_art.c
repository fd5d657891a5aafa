#include "engine/games/armed/battle.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

enum { AT_SEA = 14, ON_LAND = 29 };

static struct scene *new_game(void)
{
	struct scene *scene = scene_from((struct recipe){ "armed", 2, .seed = 1 });

	scene->open = (struct places){ 0 };
	return scene;
}

static void put_unit(struct scene *scene, int seat, int unit, hex_id hex, int strength)
{
	armed_state(&scene->view.known)->sides[seat].units[unit] = (struct unit){ hex, strength };
}

static void a_homeland_shows_nothing_before_it_is_revealed(void **state)
{
	g_autofree struct scene *blank = new_game();
	g_autofree struct scene *arranged = scene_copy(blank);
	struct homeland *plan = &armed_state(&arranged->view.known)->sides[NORTH].plan;

	for (int i = 0; i < HOMELAND_HEXES; i++)
		plan->tiles[i] = (struct tile){ homeland_hex(NORTH, i), i, 3 + i };

	g_autoptr(GBytes) one = png_of(blank);
	g_autoptr(GBytes) other = png_of(arranged);

	assert_true(g_bytes_equal(one, other));
}

static void a_unit_shows_its_place_name_and_strength(void **state)
{
	g_autofree struct scene *before = new_game();

	put_unit(before, NORTH, UNIT_T1, ON_LAND, 1);
	put_unit(before, NORTH, UNIT_T2, AT_SEA, 1);

	g_autofree struct scene *after = scene_copy(before);
	struct point at = hex_point(&after->view.known.board, ON_LAND);

	put_unit(after, NORTH, UNIT_T1, ON_LAND, 4);
	assert_changed_at(before, after, at, 0.6);
	assert_sketch_has(after, "T1:4@AD");
	assert_sketch_has(after, "AD+r");

	put_unit(after, NORTH, UNIT_T1, AT_SEA, 1);
	put_unit(after, NORTH, UNIT_T2, ON_LAND, 1);
	assert_true(change_between(before, after).count > 50);
}

static void a_ship_is_unlike_a_road_without_colour(void **state)
{
	g_autofree struct scene *road = new_game();
	g_autofree struct scene *ship = scene_copy(road);
	edge_id shore = road->view.known.board.hex_links[ON_LAND].edges[1];

	road->view.known.edges[shore] = (struct piece){ PIECE_ROAD, SOUTH };
	ship->view.known.edges[shore] =
		(struct piece){ piece_type(&ruleset_armed, &piece_ship), SOUTH };
	assert_changed_at(road, ship, edge_point(&ship->view.known.board, shore), 0.6);
	assert_true(change_between(road, ship).count_in_grey > 200);
	assert_sketch_has(ship, "(b)");
}

static void a_battle_shows_every_unit_and_its_round(void **state)
{
	g_autofree struct scene *before = new_game();
	struct point at = hex_point(&before->view.known.board, ON_LAND);

	for (int i = 0; i < SIDES * MAX_STACK; i++)
		put_unit(before, i / MAX_STACK, UNIT_T2 + i % MAX_STACK, ON_LAND, 4);
	armed_state(&before->view.known)->battle = (struct battle){ ON_LAND, 2, SOUTH, UNIT_T2 };
	assert_sketch_has(before, "AD+!");
	assert_sketch_has(before, "attacks AD, round 2");
	for (int i = 0; i < SIDES * MAX_STACK; i++) {
		g_autofree struct scene *after = scene_copy(before);

		put_unit(after, i / MAX_STACK, UNIT_T2 + i % MAX_STACK, ON_LAND, 1);
		assert_changed_at(before, after, at, 0.8);
	}
}

static void the_strip_shows_gold_and_half_points(void **state)
{
	g_autofree struct scene *before = new_game();
	g_autofree struct scene *after = scene_copy(before);
	struct game *g = &after->view.known;

	armed_state(g)->sides[SOUTH].gold = 11;
	assert_changed_in_strip(before, after);

	*before = *after;
	g->players[NORTH].lost[PIECE_ROAD] = 1;
	assert_changed_in_strip(before, after);
	assert_sketch_has(after, "3½");
}

/* How many pixels tell another token on K, and another harbor beside it, from the first. */
static int pixels_of_token_and_harbor(bool with_rings)
{
	g_autofree struct scene *one = new_game();
	struct board *board = &one->view.known.board;
	hex_id hex = homeland_hex(NORTH, 3);

	put_unit(one, NORTH, UNIT_T1, hex, 2);
	put_unit(one, NORTH, UNIT_B1, home_waters(NORTH), 2);
	board->hexes[hex].terrain = ORE;
	board->hexes[hex].number = 5;
	board->harbors[0].kind = WOOD;
	for (int corner = 0; corner < board->corner_count; corner++)
		one->open.corners[corner] =
			with_rings && one->view.known.corners[corner].owner == NORTH;

	g_autofree struct scene *other = scene_copy(one);

	other->view.known.board.hexes[hex].number = 10;
	other->view.known.board.harbors[0].kind = ORE;
	return change_between(one, other).count;
}

static void a_ring_hides_nothing_of_a_token_or_the_harbor(void **state)
{
	int plain = pixels_of_token_and_harbor(false);

	assert_true(plain > 200);
	assert_int_equal(pixels_of_token_and_harbor(true), plain);
}

int main(void)
{
	const struct CMUnitTest armed[] = {
		cmocka_unit_test(a_homeland_shows_nothing_before_it_is_revealed),
		cmocka_unit_test(a_unit_shows_its_place_name_and_strength),
		cmocka_unit_test(a_ship_is_unlike_a_road_without_colour),
		cmocka_unit_test(a_battle_shows_every_unit_and_its_round),
		cmocka_unit_test(a_ring_hides_nothing_of_a_token_or_the_harbor),
		cmocka_unit_test(the_strip_shows_gold_and_half_points),
	};

	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
	return cmocka_run_group_tests(armed, NULL, NULL) > 0;
}
