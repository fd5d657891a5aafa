/* `!discard`, `!robber` and `!knight`: what follows a 7, and the card that does the same. */
#include "daemon/commands/shared.h"
#include "daemon/commands/suggest.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/places.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/play.h"

static const char *spell_discard(const struct voice *v, const struct move *m)
{
	return spell_cards(v, &m->give);
}

/* With buttons a discard is chosen card by card, and each button carries the choice so far. */
static bool offer_next_card(struct sitting *s, const struct move *so_far, int owed)
{
	const struct voice *v = voice_of(s, s->seat);
	struct post *post = secret_letter(s, s->seat)->post;
	struct cards left = cards_lacking(&so_far->give, &v->view->known.players[s->seat].hand);
	int more = owed - cards_total(&so_far->give);

	say_line(v, post, more == owed ? "discard.choose" : "discard.choose_more",
	         NUMBER("count", more), CARDS(v, "chosen", &so_far->give), CARDS(v, "cards", &left),
	         TEXT("example", spell_discard(v, choices_of(v, s->seat, &move_discard)->items)));
	for (int kind = 0; kind < v->rules->kind_count; kind++) {
		struct move next = *so_far;

		next.give.of[kind]++;
		if (left.of[kind] > 0)
			suggest(s, post, kind_name(v, kind), v->rules->kinds[kind],
			        spell_move(v, &next));
	}
	suggest(s, post, noun(v, "button", "discard_auto"), NULL, "discard auto");
	return true;
}

static bool run_discard(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_discard, s->seat);
	int owed = game_discard_owed(&s->table->game, s->seat);
	struct typed_cards typed;
	struct advice advice;

	if (owed == 0)
		return play(s, m);
	if (skip_phrase(&args, "auto"))
		return text_is_blank(args) ? advise(s, &advice) && play(s, advice.move)
		                           : refuse_usage(s);
	if (!read_cards(s, args, &typed))
		return false;
	m.give = typed.cards;
	if (cards_total(&m.give) == 0 || (s->pressed && cards_total(&m.give) < owed))
		return offer_next_card(s, &m, owed);
	return play(s, m);
}

const struct command command_discard = {
	.name = "discard",
	.usage = "CARDS|auto",
	.example = "2 wood 1 ore",
	.fillers = "half",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_discard,
	.move = &move_discard,
	.spell = spell_discard,
};

/* Fills in the victim where only one has cards. Otherwise the rules ask for one, or need none. */
static void pick_lone_victim(struct sitting *s, struct move *m)
{
	const struct moves *choices = choices_of(&s->voice, s->seat, &move_robber);
	int victims = 0, victim = NO_SEAT;

	for (const struct move *c = choices->items; c < choices->items + choices->count; c++) {
		if (c->hex == m->hex && c->other != NO_SEAT &&
		    game_hand_size(&s->voice.view->known, c->other) > 0) {
			victim = c->other;
			victims++;
		}
	}
	if (victims == 1)
		m->other = victim;
}

static bool run_robber(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_robber, s->seat);
	int victim;

	if (!is_time_for(s, &move_robber) || !read_hex(s, &args, &m))
		return false;
	if (!match_player(s->voice.roster, args))
		skip_words(&args, voice_find(&s->voice, "words.before_victim"));
	if (text_is_blank(args) && !match_player(s->voice.roster, args))
		pick_lone_victim(s, &m);
	else if (read_player(s, args, &victim))
		m.other = victim;
	else
		return false;
	return play(s, m);
}

static const char *spell_robber(const struct voice *v, const struct move *m)
{
	if (m->other == NO_SEAT)
		return spell_place(v, m);
	return keep(v, g_strconcat(spell_place(v, m), " ",
	                           colour_names[v->roster->seats[m->other].colour], NULL));
}

/* Each hex comes with those who could be robbed there. */
static bool where_robber(struct sitting *s, const char *args, struct places *marked)
{
	const struct voice *v = &s->voice;
	const struct game *g = &v->view->known;
	int mover = s->seat != NO_SEAT ? s->seat : g->turn;
	struct list *targets = list_new(v), *others = list_new(v);

	mark_sites(marked, sites_of(v, mover, &move_robber));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		unsigned owners = 0;

		for (const corner_id *c = g->board.hexes[hex].corners;
		     c < g->board.hexes[hex].corners + 6; c++) {
			if (*c != NO_CORNER && g->corners[*c].type != PIECE_NONE &&
			    !game_is_sheltered(g, g->corners[*c].owner))
				owners |= seat_bit(g->corners[*c].owner);
		}
		if (marked->hexes[hex] && (owners & ~seat_bit(mover)))
			list_add(targets, "where.robber.target", TEXT("hex", hex_text(v, hex)),
			         PHRASE("players", list_and(seat_list(v, owners))));
		else if (marked->hexes[hex])
			list_add(others, "as_is", TEXT("it", hex_label(hex).text));
	}
	reply(s, "board.robber", TEXT("hex", hex_text(v, g->robber)));
	if (list_length(targets) > 0)
		reply(s, "where.robber.targets", PHRASE("targets", list_dots(targets)));
	if (list_length(others) > 0)
		reply(s, "where.robber.others", PHRASE("hexes", list_and(others)));
	return true;
}

const struct command command_robber = {
	.name = "robber",
	.aliases = "rob, move robber, move the robber",
	.usage = "HEX [PLAYER]",
	.example = "ore 8 bo",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_robber,
	.move = &move_robber,
	.spell = spell_robber,
	.where = where_robber,
};

static bool run_knight(struct sitting *s, const char *args)
{
	if (!play(s, move_of(&move_knight, s->seat)))
		return false;
	return text_is_blank(args) || s->table->phase != PHASE_PLAYING || run_robber(s, args);
}

const struct command command_knight = {
	.name = "knight",
	.aliases = "soldier, combat",
	.verb = "play",
	.usage = "[HEX [PLAYER]]",
	.example = "ore 8 bo",
	.fillers = "card",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_knight,
	.move = &move_knight,
};
