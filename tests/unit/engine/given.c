#include "tests/unit/engine/given.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "engine/games/list.h"
#include "engine/pieces.h"
#include "engine/rule.h"

static struct game the_game;
static struct events latest;

struct options given_options(const char *text)
{
	struct options options = options_default(rulesets);
	g_auto(GStrv) words = g_strsplit_set(text, " =", -1);
	struct error err;

	for (int i = 0; words[i] && words[i + 1]; i += 2) {
		assert_non_null(option_find(&options, words[i]));
		if (!option_set(&options, option_find(&options, words[i]), words[i + 1], &err))
			fail_msg("%s", err.text);
	}
	return options;
}

struct setup given_setup(int players, const char *options, uint64_t seed)
{
	struct options chosen = given_options(options);
	struct quick_chance dice = quick_chance(seed);
	struct setup setup;

	setup_deal(&setup, &chosen, players, &dice.chance);
	return setup;
}

struct game *given_game(int players, const char *options)
{
	g_autofree char *all =
		g_strconcat(strstr(options, "rules=") ? "" : "board=beginner ", options, NULL);
	struct setup setup = given_setup(players, all, 1);

	game_start(&the_game, &setup);
	return &the_game;
}

struct game *given_roll_due(int players, const char *options)
{
	struct game *g = given_game(players, options);

	while (g->owed_count > 0)
		owed_done(g, g->owed[g->owed_count - 1].seat);
	g->turn = ANN;
	g->turn_number = 1;
	return g;
}

struct game *given_turn(int players, const char *options)
{
	struct game *g = given_roll_due(players, options);

	g->rolled = true;
	return g;
}

void given_turn_of(struct game *g, int seat)
{
	do {
		g->rolled = true;
		assert_played(g, end(g->turn));
	} while (g->turn != seat);
	g->rolled = true;
}

struct cards cards_from(const struct game *g, const char *text)
{
	g_auto(GStrv) words = g_strsplit(text, " ", -1);
	struct cards cards = { 0 };
	int count = 1;

	for (char **word = words; *word; word++) {
		int kind = 0;

		if (g_ascii_isdigit(**word)) {
			count = strtol(*word, NULL, 10);
			continue;
		}
		while (strcmp(g->rules->kinds[kind], *word) != 0)
			assert_true(++kind < g->rules->kind_count);
		cards.of[kind] += count;
		count = 1;
	}
	return cards;
}

void given_cards(struct game *g, int seat, const char *text)
{
	struct cards cards = cards_from(g, text);

	assert_true(cards_cover(&g->bank, &cards));
	cards_move(&g->bank, &g->players[seat].hand, cards);
}

void given_dev_card(struct game *g, int seat, enum dev_card dev)
{
	assert_true(g->deck.top[dev] > 0);
	g->deck.top[dev]--;
	g->players[seat].dev[dev]++;
}

void given_settlement(struct game *g, int seat, corner_id corner)
{
	put_on_corner(g, corner, (struct piece){ PIECE_SETTLEMENT, seat });
}

void given_city(struct game *g, int seat, corner_id corner)
{
	put_on_corner(g, corner, (struct piece){ PIECE_CITY, seat });
}

void given_roads(struct game *g, int seat, const int *path)
{
	for (; path[1] != NO_CORNER; path++)
		put_on_edge(g, road(g, seat, path[0], path[1]).edge,
		            (struct piece){ PIECE_ROAD, seat });
}

void given_built(struct game *g, struct move m)
{
	cards_move(&g->bank, &g->players[m.seat].hand,
	           g->rules->pieces[piece_built_by(g->rules, m.rule)]->price);
	assert_played(g, m);
}

hex_id hex_with(const struct game *g, const char *terrain, int number)
{
	for (int hex = 0; hex < g->board.hex_count; hex++) {
		const struct hex *h = &g->board.hexes[hex];

		if (h->number == number &&
		    strcmp(g->rules->terrains[h->terrain].name, terrain) == 0)
			return hex;
	}
	fail_msg("the board has no %s %d", terrain, number);
	return NO_HEX;
}

struct move roll(int seat, int one, int other)
{
	struct move m = move_of(&move_roll, seat);

	m.dice[0] = one;
	m.dice[1] = other;
	return m;
}

struct move settle(int seat, corner_id corner)
{
	struct move m = move_of(&move_settle, seat);

	m.corner = corner;
	return m;
}

struct move city(int seat, corner_id corner)
{
	struct move m = move_of(&move_city, seat);

	m.corner = corner;
	return m;
}

struct move road(const struct game *g, int seat, corner_id from, corner_id to)
{
	struct move m = move_of(&move_road, seat);

	m.edge = board_edge_between(&g->board, from, to);
	if (m.edge == NO_EDGE)
		fail_msg("no edge joins %d and %d", from, to);
	return m;
}

struct move exchange(const struct game *g, const struct move_rule *rule, int seat, const char *give,
                     const char *get)
{
	struct move m = move_of(rule, seat);

	m.give = cards_from(g, give);
	m.get = cards_from(g, get);
	return m;
}

struct move discard(const struct game *g, int seat, const char *cards)
{
	return exchange(g, &move_discard, seat, cards, "");
}

struct move plenty(const struct game *g, int seat, const char *cards)
{
	return exchange(g, &move_plenty, seat, "", cards);
}

struct move bank(const struct game *g, int seat, const char *give, const char *get)
{
	return exchange(g, &move_bank, seat, give, get);
}

struct move trade(const struct game *g, int seat, int partner, const char *give, const char *get)
{
	struct move m = exchange(g, &move_trade, seat, give, get);

	m.other = partner;
	return m;
}

struct move rob(int seat, hex_id hex, int victim, int stolen)
{
	struct move m = move_of(&move_robber, seat);

	m.hex = hex;
	m.other = victim;
	m.stolen = stolen;
	return m;
}

struct move buy(int seat, enum dev_card drawn)
{
	struct move m = move_of(&move_buy, seat);

	m.drawn = drawn;
	return m;
}

struct move monopoly(int seat, int kind)
{
	struct move m = move_of(&move_monopoly, seat);

	m.kind = kind;
	return m;
}

struct move end(int seat)
{
	return move_of(&move_end, seat);
}

json_t *parsed(char *text)
{
	json_t *json = json_loads(text, 0, NULL);

	if (!json)
		fail_msg("this is not JSON: %s", text);
	g_free(text);
	return json;
}

json_t *saved_game(const struct game *g)
{
	struct json_writer w = { 0 };

	game_save(&w, NULL, g);
	return parsed(jw_finish(&w));
}

int count_legal(const struct game *g, int seat, const struct move_rule *rule)
{
	struct moves moves;

	game_legal_of(g, seat, rule, &moves);
	return moves.count;
}

const struct event *last_event(const struct event_type *type)
{
	for (int i = 0; i < latest.count; i++) {
		if (latest.items[i].type == type)
			return &latest.items[i];
	}
	return NULL;
}

bool same_bytes(const void *one, const void *other, size_t size)
{
	return memcmp(one, other, size) == 0;
}

struct facts assert_verdict(struct game *g, struct move m, const struct reason *why,
                            const char *file, int line)
{
	struct game before = *g;
	struct verdict verdict;

	latest.count = 0;
	verdict = game_play(g, &m, &latest);
	_assert_string_equal(verdict.why ? verdict.why->name : "allowed",
	                     why ? why->name : "allowed", file, line);
	if (why)
		_assert_true(same_bytes(&before, g, sizeof before) && latest.count == 0,
		             "a refusal changes nothing", file, line);
	return verdict.facts;
}

void assert_cards_at(const struct game *g, const struct cards *cards, const char *text,
                     const char *file, int line)
{
	struct cards wanted = cards_from(g, text);

	_assert_memory_equal(cards, &wanted, sizeof wanted, file, line);
}
