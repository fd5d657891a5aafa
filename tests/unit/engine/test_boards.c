/* C1 to C5 and C23: the box, the board and who starts, with the options that change them. */
#include "engine/games/classic/classic.h"
#include "engine/layout.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

enum { SEEDS = 50 };

struct census {
	int terrains[DESERT + 1], tokens[13], harbors[1 + CLASSIC_KINDS];
};

static void assert_census(const struct board *b, struct census wanted)
{
	struct census found = { 0 };

	for (int hex = 0; hex < b->hex_count; hex++) {
		found.terrains[b->hexes[hex].terrain]++;
		found.tokens[b->hexes[hex].number]++;
		assert_int_equal(b->hexes[hex].terrain == DESERT, b->hexes[hex].number == 0);
	}
	for (int i = 0; i < b->harbor_count; i++) {
		const struct edge *edge = &b->edges[b->harbors[i].edge];

		found.harbors[1 + b->harbors[i].kind]++;
		assert_true(edge->hexes[0] == NO_HEX || edge->hexes[1] == NO_HEX);
		assert_ptr_equal(board_harbor_at(b, edge->ends[0]), &b->harbors[i]);
		assert_ptr_equal(board_harbor_at(b, edge->ends[1]), &b->harbors[i]);
	}
	assert_memory_equal(&found, &wanted, sizeof found);
}

static void c1_the_board_has_nineteen_hexes_and_the_robber_starts_in_the_desert(void **state)
{
	for (int seed = 0; seed < SEEDS; seed++) {
		struct setup s = given_setup(2 + seed % 3, seed % 2 ? "board=spiral" : "", seed);

		assert_census(&s.board, (struct census){
						.terrains = { 4, 3, 4, 4, 3, 1 },
						.tokens = { 1, 0, 1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1 },
						.harbors = { 4, 1, 1, 1, 1, 1 },
					});
		assert_int_equal(s.board.corner_count, 54);
		assert_int_equal(s.board.edge_count, 72);
		assert_int_equal(s.board.hexes[s.robber].terrain, DESERT);
	}
}

static void places_are_numbered_in_reading_order_and_join_up(void **state)
{
	const struct board *b = &given_game(3, "")->board;
	const corner_id first_hex[6] = { 0, 4, 8, 12, 7, 3 };

	assert_memory_equal(b->hex_links[0].corners, first_hex, sizeof first_hex);
	assert_int_equal(board_hex_at(b, (struct coord){ 0, 0 }), 9);
	assert_int_equal(board_corner_at(b, (struct coord[]){ { 0, 1 }, { 0, 0 }, { 1, 0 } }), 30);
	assert_int_equal(board_corner_at(b, (struct coord[]){ { 0, 0 }, { 0, 0 }, { 1, 0 } }),
	                 NO_CORNER);
	assert_int_equal(board_edge_at(b, (struct coord[]){ { 1, 0 }, { 0, 0 } }),
	                 board_edge_between(b, 24, 30));
	for (int hex = 0; hex < b->hex_count; hex++) {
		for (int side = 0; side < 6; side++) {
			const hex_id *beside = b->edges[b->hex_links[hex].edges[side]].hexes;

			assert_int_equal(beside[0] == hex ? beside[1] : beside[0],
			                 b->hex_links[hex].neighbours[side]);
		}
	}
}

static bool has_the_fixed_frame(const struct board *b)
{
	static const struct {
		corner_id corner;
		int kind;
	} frame[] = {
		{ 0, NO_KIND },  { 1, WHEAT },    { 10, ORE },   { 26, NO_KIND }, { 42, SHEEP },
		{ 52, NO_KIND }, { 47, NO_KIND }, { 33, BRICK }, { 11, WOOD },
	};
	bool fixed = true;

	for (int i = 0; i < 9; i++)
		fixed &= board_harbor_at(b, frame[i].corner)->kind == frame[i].kind;
	return fixed;
}

static void c2_harbors_lie_as_on_the_frame_unless_they_are_shuffled(void **state)
{
	struct setup fixed = given_setup(3, "harbors=fixed", 1), shuffled = given_setup(3, "", 1);

	assert_true(has_the_fixed_frame(&fixed.board));
	assert_false(has_the_fixed_frame(&shuffled.board));
}

static void c3_a_random_board_keeps_reds_apart_unless_they_may_go_anywhere(void **state)
{
	int touching = 0;

	for (int seed = 0; seed < SEEDS; seed++) {
		struct setup apart = given_setup(2 + seed % 5, "", seed);
		struct setup anywhere = given_setup(2 + seed % 5, "reds=anywhere", seed);

		assert_false(layout_reds_touch(&apart.board));
		touching += layout_reds_touch(&anywhere.board);
	}
	assert_true(touching > SEEDS / 2);
}

/* Whether the tokens run counter-clockwise and inwards from one of the six corner hexes. */
static bool spirals_from(const struct board *b, int start)
{
	static const hex_id outer[12] = { 0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1 };
	static const hex_id inner[6] = { 4, 8, 13, 14, 10, 5 };
	static const int tokens[] = {
		5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11, 0
	};
	int dealt = 0;

	for (int i = 0; i < 19; i++) {
		hex_id hex = i < 12 ? outer[(2 * start + i) % 12] : inner[(start + i) % 6];
		int number = b->hexes[i == 18 ? 9 : hex].number;

		if (number != 0 && number != tokens[dealt++])
			return false;
	}
	return true;
}

static int count_spirals(const char *options, int seed)
{
	struct setup s = given_setup(4, options, seed);
	int spirals = 0;

	for (int start = 0; start < 6; start++)
		spirals += spirals_from(&s.board, start);
	return spirals;
}

static void c3_a_spiral_board_deals_its_tokens_counter_clockwise(void **state)
{
	for (int seed = 0; seed < SEEDS; seed++) {
		assert_int_equal(count_spirals("board=spiral", seed), 1);
		assert_int_equal(count_spirals("board=random", seed), 0);
	}
}

static void c3_the_beginner_board_is_always_the_same(void **state)
{
	const struct game *g = given_game(3, "");
	struct setup other = given_setup(4, "board=beginner", 99);

	assert_memory_equal(&g->board, &other.board, sizeof other.board);
	assert_true(has_the_fixed_frame(&g->board));
	assert_int_equal(hex_with(g, "ore", 10), 0);
	assert_int_equal(hex_with(g, "brick", 6), 4);
	assert_int_equal(hex_with(g, "desert", 0), 9);
	assert_int_equal(hex_with(g, "wheat", 4), 14);
	assert_int_equal(hex_with(g, "sheep", 11), 18);
}

static void c4_the_bank_the_deck_and_the_stocks_start_full(void **state)
{
	const struct game *g = given_game(4, "");

	assert_cards(g, &g->bank, "19 wood 19 brick 19 sheep 19 wheat 19 ore");
	assert_memory_equal(g->deck.top, ((uint8_t[]){ 14, 5, 2, 2, 2 }), DEV_CARDS);
	assert_memory_equal(&g->players[DI].stock[PIECE_ROAD], ((uint8_t[]){ 15, 5, 4 }), 3);
}

struct loaded_dice {
	struct chance chance;
	const int *faces;
};

static unsigned next_face(struct chance *chance, unsigned limit)
{
	return *((struct loaded_dice *)chance)->faces++ - 1;
}

static void c5_the_highest_roll_goes_first_and_those_tied_roll_again(void **state)
{
	struct loaded_dice clear = { { next_face }, (int[]){ 1, 2, 6, 6, 3, 3 } };
	struct loaded_dice tied = { { next_face },
		                    (int[]){ 5, 5, 1, 2, 4, 6, 1, 1, 1, 1, 1, 1, 1, 2 } };
	struct opening_roll opening = roll_for_first(3, &clear.chance);

	assert_int_equal(opening.first, BO);
	assert_false(opening.tied);

	opening = roll_for_first(3, &tied.chance);
	assert_int_equal(opening.first, CY);
	assert_true(opening.tied);
	assert_memory_equal(opening.totals, ((int[]){ 10, 3, 10 }), 3 * sizeof(int));
}

static void c23_five_or_six_players_get_the_large_box_and_a_random_board(void **state)
{
	const struct game *g = given_game(5, "board=beginner");

	assert_census(&g->board, (struct census){
					 .terrains = { 6, 5, 6, 6, 5, 2 },
					 .tokens = { 2, 0, 2, 3, 3, 3, 3, 0, 3, 3, 3, 3, 2 },
					 .harbors = { 5, 1, 1, 2, 1, 1 },
				 });
	assert_int_equal(g->board.corner_count, 80);
	assert_int_equal(g->board.edge_count, 109);
	assert_cards(g, &g->bank, "24 wood 24 brick 24 sheep 24 wheat 24 ore");
	assert_memory_equal(g->deck.top, ((uint8_t[]){ 20, 5, 3, 3, 3 }), DEV_CARDS);
}

static void c25_seven_or_eight_players_get_the_largest_box(void **state)
{
	const struct game *g = given_game(7, "board=spiral");

	assert_census(&g->board, (struct census){
					 .terrains = { 8, 7, 9, 9, 7, 3 },
					 .tokens = { 3, 0, 2, 4, 5, 5, 4, 0, 4, 5, 5, 4, 2 },
					 .harbors = { 6, 2, 1, 2, 2, 1 },
				 });
	assert_int_equal(g->board.corner_count, 110);
	assert_cards(g, &g->bank, "30 wood 30 brick 30 sheep 30 wheat 30 ore");
	assert_memory_equal(g->deck.top, ((uint8_t[]){ 26, 5, 4, 4, 4 }), DEV_CARDS);
}

int test_boards(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			c1_the_board_has_nineteen_hexes_and_the_robber_starts_in_the_desert),
		cmocka_unit_test(places_are_numbered_in_reading_order_and_join_up),
		cmocka_unit_test(c2_harbors_lie_as_on_the_frame_unless_they_are_shuffled),
		cmocka_unit_test(c3_a_random_board_keeps_reds_apart_unless_they_may_go_anywhere),
		cmocka_unit_test(c3_a_spiral_board_deals_its_tokens_counter_clockwise),
		cmocka_unit_test(c3_the_beginner_board_is_always_the_same),
		cmocka_unit_test(c4_the_bank_the_deck_and_the_stocks_start_full),
		cmocka_unit_test(c5_the_highest_roll_goes_first_and_those_tied_roll_again),
		cmocka_unit_test(c25_seven_or_eight_players_get_the_largest_box),
		cmocka_unit_test(c23_five_or_six_players_get_the_large_box_and_a_random_board),
	};

	return cmocka_run_group_tests_name("boards", tests, NULL, NULL);
}
