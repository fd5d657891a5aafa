#include "tests/unit/games/knights/given.h"

#include <glib.h>

#include "engine/map.h"

enum { GOLD = DESERT + 1, SEA };

struct game *knights_roll_due(int players, const char *options)
{
	g_autofree char *all = g_strconcat("rules=knights board=beginner ", options, NULL);

	return given_roll_due(players, all);
}

struct game *knights_turn(int players, const char *options)
{
	struct game *g = knights_roll_due(players, options);

	g->rolled = true;
	return g;
}

struct game *knights_turn_at_sea(int players)
{
	struct game *g = knights_turn(players, "");
	struct setup setup = given_setup(players, "rules=knights board=beginner", 1);

	g_strlcpy(setup.options.map, "test", sizeof setup.options.map);
	setup.supplies = ruleset_supplies(ruleset_knights.on_maps, players);
	setup.board.hexes[0].terrain = setup.board.hexes[1].terrain = SEA;
	setup.board.hexes[0].number = setup.board.hexes[1].number = 0;
	setup.board.hexes[2].terrain = GOLD;
	setup.robber = hex_with(g, "brick", 6);
	pirate_take_map(&setup, &(struct map_extras){ .pirate = 0 });
	game_start(g, &setup);
	owed_done(g, ANN);
	g->turn_number = 1;
	g->rolled = true;
	return g;
}

void given_knight(struct game *g, int seat, corner_id corner, int strength, bool active)
{
	place_knight(g, seat, corner, strength, active);
}

void given_level(struct game *g, int seat, enum track track, int level)
{
	state_of(g)->of[seat].levels[track] = level;
	recount_bank_rates(g);
}

void given_progress(struct game *g, int seat, int card)
{
	assert_true(state_of(g)->decks.fresh[card]-- > 0);
	state_of(g)->of[seat].cards[card]++;
}

void given_ships(struct game *g, int seat, const int *path)
{
	struct piece ship = { piece_type(g->rules, &piece_ship), seat };

	for (; path[1] != NO_CORNER; path++)
		put_on_edge(g, board_edge_between(&g->board, path[0], path[1]), ship);
}

void given_barbarians_due(struct game *g)
{
	state_of(g)->barbarian_steps = BARBARIAN_STEPS - 1;
}

struct move roll3(int seat, int white, int red, int face)
{
	struct move m = roll(seat, white, red);

	m.face = face;
	return m;
}

struct move bare(const struct move_rule *rule, int seat)
{
	return knights_move(rule, seat);
}

struct move at(const struct move_rule *rule, int seat, corner_id corner)
{
	struct move m = bare(rule, seat);

	m.corner = corner;
	return m;
}

struct move on_hex(const struct move_rule *rule, int seat, hex_id hex)
{
	struct move m = bare(rule, seat);

	m.hex = hex;
	return m;
}

struct move on_edge(const struct game *g, const struct move_rule *rule, int seat, corner_id one,
                    corner_id other)
{
	struct move m = bare(rule, seat);

	m.edge = board_edge_between(&g->board, one, other);
	return m;
}

struct move against(const struct move_rule *rule, int seat, int other)
{
	struct move m = bare(rule, seat);

	m.other = other;
	return m;
}

struct move of_kind(const struct move_rule *rule, int seat, int kind)
{
	struct move m = bare(rule, seat);

	m.kind = kind;
	return m;
}

struct move of_track(const struct move_rule *rule, int seat, enum track track)
{
	struct move m = bare(rule, seat);

	KNIGHTS_MOVE(&m)->track = track;
	return m;
}

struct move of_card(const struct move_rule *rule, int seat, int card)
{
	struct move m = of_track(rule, seat, progress_kinds[card].deck);

	KNIGHTS_MOVE(&m)->card = card;
	return m;
}

struct move ride(int seat, corner_id from, corner_id to)
{
	struct move m = at(&move_move_knight, seat, to);

	KNIGHTS_MOVE(&m)->from = from;
	return m;
}
