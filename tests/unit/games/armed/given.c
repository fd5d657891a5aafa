#include "tests/unit/games/armed/given.h"

#include <glib.h>

#include "engine/pieces.h"

hex_id at(const char *label)
{
	return label[1] ? 26 * (label[0] - 'A' + 1) + label[1] - 'A' : label[0] - 'A';
}

hex_set hexes(const char *labels)
{
	g_auto(GStrv) each = g_strsplit(labels, " ", -1);
	hex_set set = 0;

	for (char **label = each; *label; label++)
		set |= hex_bit(at(*label));
	return set;
}

edge_id edge_of(const struct game *g, int from, int to)
{
	edge_id edge = board_edge_between(&g->board, from - 1, to - 1);

	assert_int_not_equal(edge, NO_EDGE);
	return edge;
}

int tested_revision = NEWEST_REVISION;

struct game *given_arranging(void)
{
	struct game *g = given_game(2, "rules=armed");
	struct setup setup = given_setup(2, "rules=armed", 1);

	setup.options.revision = tested_revision;
	game_start(g, &setup);
	return g;
}

struct game *given_war(void)
{
	struct game *g = given_arranging();

	for (int seat = 0; seat < SIDES; seat++)
		assert_played(g, arrange(seat, homeland_plain(seat)));
	for (int seat = 0; seat < SIDES; seat++) {
		cards_move(&g->players[seat].hand, &g->bank, g->players[seat].hand);
		given_gold(g, seat, 0);
		for (int i = 0; i < HOME_SHIPS; i++)
			put_on_edge(g, home_ship_edge(&g->board, seat, i), NO_PIECE);
		for (int unit = 0; unit < UNITS; unit++)
			armed_state(g)->sides[seat].units[unit] = (struct unit){ NO_HEX };
	}
	g->rolled = true;
	return g;
}

void given_unit(struct game *g, int seat, int unit, const char *hex, int strength)
{
	armed_state(g)->sides[seat].units[unit] = (struct unit){ at(hex), strength };
}

void given_gold(struct game *g, int seat, int gold)
{
	armed_state(g)->sides[seat].gold = gold;
}

void given_links(struct game *g, int seat, int piece, const int *path)
{
	for (; path[1] != NO_CORNER; path++)
		put_on_edge(g, edge_of(g, path[0], path[1]), (struct piece){ piece, seat });
}

static struct move move_at(const struct move_rule *rule, int seat, const char *hex)
{
	struct move m = move_of(rule, seat);

	m.hex = at(hex);
	return m;
}

struct move arrange(int seat, struct homeland homeland)
{
	struct move m = move_of(&move_arrange, seat);

	armed_move(&m)->homeland = homeland;
	return m;
}

struct move link_of(const struct game *g, const struct move_rule *rule, int seat, int from, int to)
{
	struct move m = move_of(rule, seat);

	m.edge = edge_of(g, from, to);
	return m;
}

struct move recruit(int seat, enum unit_type type, const char *hex)
{
	struct move m = move_at(&move_recruit, seat, hex);

	armed_move(&m)->type = type;
	return m;
}

struct move reinforce(int seat, int unit)
{
	struct move m = move_of(&move_reinforce, seat);

	armed_move(&m)->unit = unit;
	return m;
}

struct move march(int seat, int unit, const char *hex)
{
	struct move m = move_at(&move_march, seat, hex);

	armed_move(&m)->unit = unit;
	return m;
}

struct move attack(int seat, const char *hex)
{
	return move_at(&move_attack, seat, hex);
}

struct move fire(int seat, enum target target, const char *dice)
{
	struct move m = move_of(&move_fire, seat);

	armed_move(&m)->target = target;
	for (int i = 0; dice[i]; i++)
		armed_move(&m)->dice[i] = dice[i] - '0';
	return m;
}

struct move retreat(int seat, const char *hex)
{
	return move_at(&move_retreat, seat, hex);
}

struct move capture_corner(int seat, int corner, enum capture_choice capture_choice)
{
	struct move m = move_of(&move_capture, seat);

	m.corner = corner - 1;
	armed_move(&m)->capture_choice = capture_choice;
	return m;
}

struct move capture_edge(const struct game *g, int seat, int from, int to,
                         enum capture_choice capture_choice)
{
	struct move m = link_of(g, &move_capture, seat, from, to);

	armed_move(&m)->capture_choice = capture_choice;
	return m;
}

void miss_every_shot(struct game *g)
{
	for (const struct battle *b = battle_of(g); b->hex != NO_HEX && b->round <= ROUNDS;) {
		struct move m = battle_ordered_move(g, b->seat);

		for (int die = 0; die < unit_of(g, b->seat, b->unit)->strength; die++)
			armed_move(&m)->dice[die] = 6;
		assert_played(g, m);
	}
}
