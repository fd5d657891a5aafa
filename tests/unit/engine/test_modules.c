/*
 * A made-up game for eight on 150 hexes. Two of its modules know nothing of each other, yet each
 * has a piece, a duty and state, and both answer the same questions.
 */
#include <glib.h>

#include "base/array.h"
#include "engine/games/classic/classic.h"
#include "engine/json/record.h"
#include "engine/layout.h"
#include "engine/players/selfplay.h"
#include "engine/rules/modules.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

enum { ROWS = 10, COLUMNS = 15, HEXES = ROWS * COLUMNS, SEATS = 8 };

struct tally {
	int count;
};

static const struct rule_module module_bridges, module_ferries;
static const struct duty duty_toll = { "toll" }, duty_fare = { "fare" };

static void apply_toll(struct game *g, const struct move *m, struct events *out)
{
	((struct tally *)module_state(g, &module_bridges))->count++;
	owed_done(g, m->seat);
}

static void apply_fare(struct game *g, const struct move *m, struct events *out)
{
	((struct tally *)module_state(g, &module_ferries))->count += 10;
	owed_done(g, m->seat);
}

static int tolls(const struct game *g, int seat)
{
	return ((const struct tally *)module_state(g, &module_bridges))->count;
}

static int fares(const struct game *g, int seat)
{
	return ((const struct tally *)module_state(g, &module_ferries))->count;
}

static const struct move_rule move_toll = { "toll", .answers = DUTIES(&duty_toll),
	                                    .apply = apply_toll };
static const struct move_rule move_fare = { "fare", .answers = DUTIES(&duty_fare),
	                                    .apply = apply_fare };
static const struct piece_kind bridge = { "bridge", .supply = 3, .on_edge = true,
	                                  .move = &move_road };
static const struct piece_kind ferry = { "ferry", .supply = 4, .on_edge = true,
	                                 .move = &move_road };

static const struct rule_module module_bridges = {
	.moves = MOVES(&move_toll),
	.duties = DUTIES(&duty_toll),
	.state_size = sizeof(struct tally),
	.state_fields =
		(const struct field[]){
			{ "tolls", FIELD_NUMBER, AT(struct tally, count), .max = 99 },
			{ NULL },
		},
	.extra_half_points = tolls,
	.extra_hand_limit = tolls,
};

static const struct rule_module module_ferries = {
	.moves = MOVES(&move_fare),
	.duties = DUTIES(&duty_fare),
	.state_size = sizeof(struct tally),
	.state_fields =
		(const struct field[]){
			{ "fares", FIELD_NUMBER, AT(struct tally, count), .max = 99 },
			{ NULL },
		},
	.extra_half_points = fares,
	.extra_hand_limit = fares,
};

static void deal(struct setup *setup, struct chance *chance)
{
	struct board *b = &setup->board;
	int rows[ROWS];

	for (int row = 0; row < ROWS; row++)
		rows[row] = COLUMNS;
	layout_rows(b, rows, ROWS);
	layout_join(b, ruleset_classic.has_edge);
	for (int hex = 0; hex < HEXES; hex++) {
		b->hexes[hex].terrain = chance->below(chance, CLASSIC_KINDS);
		b->hexes[hex].number = classic_tokens[hex % CLASSIC_TOKENS];
	}
	setup->robber = HEXES - 1;
}

static struct ruleset large;
static const struct ruleset *const games[] = { &large, NULL };

static int make_rules(void **state)
{
	static const struct game_box box = {
		SEATS, HEXES, { { 30, 30, 30, 30, 30 } }, { 20, 5, 3, 3, 3 }, .extra_turns = true
	};
	static const struct rule_module *const modules[] = {
		&module_draft,        &module_turn,
		&module_production,   &module_building,
		&module_trading,      &module_robber,
		&module_discards,     &module_dev_cards,
		&module_route_award,  &module_army_award,
		&module_special_step, &module_bridges,
		&module_ferries,      NULL,
	};
	static const struct piece_kind *pieces[] = { [PIECE_CITY + 1] = &ferry, &bridge };

	for (int piece = 0; piece <= PIECE_CITY; piece++)
		pieces[piece] = ruleset_classic.pieces[piece];
	large = ruleset_classic;
	large.name = "large";
	large.revision = 2;
	large.max_players = SEATS;
	large.boxes = &box;
	large.pieces = pieces;
	large.piece_count = COUNT_OF(pieces);
	large.modules = modules;
	large.deal = deal;
	return 0;
}

static struct setup dealt(int revision, uint64_t seed)
{
	struct options options = options_default(games);
	struct quick_chance dice = quick_chance(seed);
	struct setup setup;

	options.revision = revision;
	setup_deal(&setup, &options, SEATS, &dice.chance);
	return setup;
}

static struct game started(int revision)
{
	struct setup setup = dealt(revision, 1);
	struct game g;

	game_start(&g, &setup);
	return g;
}

static void assert_reloads(const struct game *g)
{
	json_auto_t *saved = saved_game(g);
	struct game loaded;
	struct error err;

	if (!game_load(games, saved, &loaded, &err))
		fail_msg("%s", err.text);
	assert_memory_equal(&loaded, g, sizeof loaded);
}

static void eight_computers_finish_a_game_on_150_hexes(void **state)
{
	struct options options = options_default(games);
	enum level levels[SEATS];
	struct selfplay play;

	for (int seat = 0; seat < SEATS; seat++)
		levels[seat] = seat % 2 ? LEVEL_EASY : LEVEL_RANDOM;
	selfplay_start(&play, &options, SEATS, levels, 1);
	assert_true(play.game.board.corner_count > UINT8_MAX);
	assert_int_equal(count_legal(&play.game, ANN, &move_settle), play.game.board.corner_count);
	while (selfplay_step(&play)) {
		if (play.moves % 50 == 0)
			assert_reloads(&play.game);
	}
	assert_null(play.refusal);
	assert_int_not_equal(play.game.winner, NO_SEAT);
}

static void every_place_of_a_large_board_is_recorded(void **state)
{
	struct game g = started(0);
	struct move read;
	struct error err;

	for (int edge = 0; edge < g.board.edge_count; edge++) {
		const corner_id *ends = g.board.edges[edge].ends;
		struct move laid = road(&g, ANN, ends[0], ends[1]), settled = settle(ANN, ends[1]);
		json_auto_t *one = parsed(record_write_move(&g, &laid));
		json_auto_t *other = parsed(record_write_move(&g, &settled));

		assert_true(record_read_move(&g, one, &read, &err));
		assert_int_equal(read.edge, edge);
		assert_true(record_read_move(&g, other, &read, &err));
		assert_int_equal(read.corner, ends[1]);
	}
}

static void boards_of_one_shape_share_what_touches_what(void **state)
{
	struct setup one = dealt(0, 1), other = dealt(0, 2);

	assert_memory_not_equal(one.board.hexes, other.board.hexes, sizeof one.board.hexes);
	assert_ptr_equal(one.board.corners, other.board.corners);
	assert_ptr_not_equal(one.board.corners, given_setup(4, "", 1).board.corners);
}

static void two_modules_keep_their_duties_state_and_pieces_apart(void **state)
{
	struct game g = started(0);

	owe(&g, &duty_fare, BO);
	owe(&g, &duty_toll, BO);
	assert_refused(&g, move_of(&move_fare, BO), why_owed_first);
	assert_played(&g, move_of(&move_toll, BO));
	assert_int_equal(count_legal(&g, BO, &move_toll), 0);
	assert_played(&g, move_of(&move_fare, BO));

	assert_int_equal(game_half_points(&g, BO), 1 + 10);
	assert_int_equal(game_hand_limit(&g, BO), 7 + 1 + 10);
	assert_int_equal(g.players[BO].stock[piece_type(&large, &bridge)], bridge.supply);
	assert_int_equal(g.players[BO].stock[piece_type(&large, &ferry)], ferry.supply);
	assert_reloads(&g);
}

static void a_full_stack_of_owed_decisions_is_saved(void **state)
{
	struct game g = started(0);

	while (g.owed_count < MAX_OWED)
		owe(&g, &duty_toll, g.owed_count % SEATS);
	assert_reloads(&g);
}

static void a_game_keeps_its_revision_and_a_newer_one_is_refused(void **state)
{
	struct game old = started(1), newest = started(0), loaded;
	json_auto_t *saved_old = saved_game(&old), *saved = saved_game(&newest);
	struct error err;

	assert_int_equal(newest.options.revision, 2);
	assert_null(json_object_get(saved_old, "revision"));
	assert_reloads(&old);
	assert_reloads(&newest);
	json_object_set_new(saved, "revision", json_integer(3));
	assert_false(game_load(games, saved, &loaded, &err));
	assert_non_null(strstr(err.text, "up to revision 2"));
}

static void a_record_keeps_its_revision_and_a_newer_one_is_refused(void **state)
{
	static const char *const names[SEATS] = { "a", "b", "c", "d", "e", "f", "g", "h" };
	struct setup setup = dealt(0, 1), read;
	json_auto_t *header = parsed(record_write_header(&setup, names));
	struct error err;

	assert_true(record_read_header(games, header, &read, &err));
	assert_int_equal(read.options.revision, 2);
	json_object_del(header, "revision");
	assert_true(record_read_header(games, header, &read, &err));
	assert_int_equal(read.options.revision, 1);
	json_object_set_new(header, "revision", json_real(2.0));
	assert_true(record_read_header(games, header, &read, &err));
	json_object_set_new(header, "revision", json_integer(0));
	assert_false(record_read_header(games, header, &read, &err));
	json_object_set_new(header, "revision", json_integer(3));
	assert_false(record_read_header(games, header, &read, &err));
	assert_non_null(strstr(err.text, "up to revision 2"));
}

int test_modules(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eight_computers_finish_a_game_on_150_hexes),
		cmocka_unit_test(every_place_of_a_large_board_is_recorded),
		cmocka_unit_test(boards_of_one_shape_share_what_touches_what),
		cmocka_unit_test(two_modules_keep_their_duties_state_and_pieces_apart),
		cmocka_unit_test(a_full_stack_of_owed_decisions_is_saved),
		cmocka_unit_test(a_game_keeps_its_revision_and_a_newer_one_is_refused),
		cmocka_unit_test(a_record_keeps_its_revision_and_a_newer_one_is_refused),
	};

	return cmocka_run_group_tests_name("modules", tests, make_rules, NULL);
}
