#include "tests/unit/daemon/staging.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/games/knights/modules.h"

static int number(const char *text)
{
	return strtol(text, NULL, 10);
}

static int index_of(const char *const names[], int count, const char *name)
{
	int index = word_index(names, count, name);

	if (index < 0)
		g_error("\"%s\" is not known here", name);
	return index;
}

/* By user, or by colour for a computer. */
static int seat_of(const struct table *t, const char *who)
{
	int seat = roster_find(&t->roster, who);

	return seat != NO_SEAT
	               ? seat
	               : roster_find_colour(&t->roster, index_of(colour_names, COLOURS, who));
}

static void set_hand(struct table *t, char **words)
{
	struct game *g = &t->game;
	struct cards *hand = &g->players[seat_of(t, words[0])].hand, cards = { 0 };

	for (words++; words[0] && words[1]; words += 2)
		cards.of[index_of(g->rules->kinds, g->rules->kind_count, words[1])] =
			number(words[0]);
	cards_move(hand, &g->bank, *hand);
	cards_move(&g->bank, hand, cards);
}

static void give_dev_cards(struct table *t, char **words)
{
	struct player *p = &t->game.players[seat_of(t, words[0])];

	for (words++; *words; words++) {
		int dev = index_of(dev_card_names, DEV_CARDS, *words);

		t->game.deck.top[dev]--;
		p->dev[dev]++;
	}
}

static void empty_deck(struct table *t, char **words)
{
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		t->game.deck.issued[dev] -= t->game.deck.top[dev];
		t->game.deck.top[dev] = 0;
	}
}

static void give_turn(struct table *t, char **words)
{
	t->game.turn = seat_of(t, words[0]);
	t->game.rolled = t->game.card_played = t->game.built = false;
}

static void skip_roll(struct table *t, char **words)
{
	t->game.rolled = true;
}

static void set_revision(struct table *t, char **words)
{
	t->game.options.revision = number(words[0]);
}

static edge_id edge_named(const struct game *g, const char *label)
{
	return board_edge_between(&g->board, number(label) - 1, number(strchr(label, '-') + 1) - 1);
}

static void put_pieces(struct table *t, char **words)
{
	struct game *g = &t->game;
	struct piece piece = { .owner = seat_of(t, words[0]) };

	while (strcmp(g->rules->pieces[piece.type]->name, words[1]) != 0)
		g_assert_cmpint(++piece.type, <, g->rules->piece_count);
	for (words += 2; *words; words++) {
		if (strchr(*words, '-'))
			put_on_edge(g, edge_named(g, *words), piece);
		else
			put_on_corner(g, number(*words) - 1, piece);
	}
}

/* Winds the dealer forward to where its next outcome for `wanted` is that one. */
static void arrange(struct table *t, struct move wanted)
{
	for (int tries = 0; tries < 10000; tries++, t->chance.draws++) {
		struct fair_chance chance = t->chance;
		struct move m = wanted;

		game_draw(&t->game, &m, &chance.base);
		if (m.dice[0] == wanted.dice[0] && m.dice[1] == wanted.dice[1] &&
		    m.face == wanted.face && m.drawn == wanted.drawn && m.stolen == wanted.stolen &&
		    m.reveal.terrain == wanted.reveal.terrain)
			return;
	}
	g_error("that outcome cannot come up");
}

static void next_dice(struct table *t, char **words)
{
	struct move m = move_of(&move_roll, t->game.turn);

	m.dice[0] = number(words[0]);
	m.dice[1] = number(words[1]);
	if (words[2])
		m.face = index_of(face_names, FACES, words[2]);
	arrange(t, m);
}

static void next_card(struct table *t, char **words)
{
	struct move m = move_of(&move_buy, t->game.turn);

	m.drawn = index_of(dev_card_names, DEV_CARDS, words[0]);
	arrange(t, m);
}

static void next_theft(struct table *t, char **words)
{
	struct move m = move_of(&move_robber, t->game.turn);

	m.other = seat_of(t, words[0]);
	m.stolen = index_of(t->game.rules->kinds, t->game.rules->kind_count, words[1]);
	arrange(t, m);
}

static void next_find(struct table *t, char **words)
{
	struct move m = move_of(&move_ship, t->game.turn);

	m.edge = edge_named(&t->game, words[0]);
	for (m.reveal.terrain = 0;
	     strcmp(t->game.rules->terrains[m.reveal.terrain].name, words[1]) != 0;)
		g_assert_cmpint(++m.reveal.terrain, <, t->game.rules->terrain_count);
	arrange(t, m);
}

static void give_progress_cards(struct table *t, char **words)
{
	struct knights_state *s = state_of(&t->game);

	for (char **name = words + 1; *name; name++) {
		int card = index_of(progress_names, PROGRESS_CARDS, *name);

		s->decks.fresh[card]--;
		s->of[seat_of(t, words[0])].cards[card]++;
	}
}

static void set_level(struct table *t, char **words)
{
	struct domain *d = &state_of(&t->game)->of[seat_of(t, words[0])];

	d->levels[index_of(track_names, TRACKS, words[1])] = number(words[2]);
}

static void put_knight(struct table *t, char **words)
{
	place_knight(&t->game, seat_of(t, words[0]), number(words[1]) - 1, number(words[2]),
	             words[3]);
}

static void move_barbarians(struct table *t, char **words)
{
	state_of(&t->game)->barbarian_steps = BARBARIAN_STEPS - number(words[0]);
}

static const struct {
	const char *name;
	void (*run)(struct table *, char **words);
} directions[] = {
	{ "hand", set_hand },   { "cards", give_dev_cards },  { "empty-deck", empty_deck },
	{ "put", put_pieces },  { "turn", give_turn },        { "rolled", skip_roll },
	{ "dice", next_dice },  { "draw", next_card },        { "steal", next_theft },
	{ "find", next_find },  { "revision", set_revision }, { "progress", give_progress_cards },
	{ "level", set_level }, { "knight", put_knight },     { "barbarians", move_barbarians },
};

bool stage(struct rig *rig, const char *channel, const char *direction)
{
	g_auto(GStrv) words = g_strsplit(direction, " ", -1);

	for (int i = 0; i < COUNT_OF(directions); i++) {
		if (!g_str_equal(directions[i].name, words[0]))
			continue;
		struct table *t = rig_load(rig, channel);

		directions[i].run(t, words + 1);
		t->undoer = NO_SEAT;
		rig_save(rig, t);
		return true;
	}
	return false;
}
