/* `!discard`, `!robber` and `!knight`: what follows a 7, and the card that does the same. */
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"

static const char *spell_discard(const struct narrator *n, const struct move *m)
{
	return spell_cards(n, &m->give);
}

/* With buttons a discard is chosen card by card, and each button carries the choice so far. */
static bool offer_next_card(struct context *ctx, const struct move *so_far, int owed)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct post *post = secret_item(ctx, ctx->seat)->post;
	struct cards left = cards_lacking(&so_far->give, &n->view->known.players[ctx->seat].hand);
	int more = owed - cards_total(&so_far->give);

	say_line(n, post, more == owed ? "discard.choose" : "discard.choose_more",
	         NUMBER("count", more), CARDS(n, "chosen", &so_far->give), CARDS(n, "cards", &left),
	         TEXT("example", spell_discard(n, choices_of(n, ctx->seat, &move_discard)->items)));
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct move next = *so_far;

		next.give.of[kind]++;
		if (left.of[kind] > 0)
			suggest(ctx, post, kind_name(n, kind), n->rules->kinds[kind],
			        spell_move(n, &next));
	}
	suggest(ctx, post, noun(n, "button", "discard_auto"), NULL, "discard auto");
	return true;
}

static bool run_discard(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_discard, ctx->seat);
	int owed = game_discard_owed(&ctx->table->game, ctx->seat);
	struct typed_cards typed;
	struct advice advice;

	if (owed == 0)
		return play(ctx, m);
	if (skip_listed(ctx->narrator.rules, &args, "words.auto"))
		return text_is_blank(args) ? advise(ctx, &advice) && play(ctx, advice.move)
		                           : refuse_usage(ctx);
	if (!read_cards(ctx, args, &typed))
		return false;
	m.give = typed.cards;
	if (cards_total(&m.give) == 0 || (ctx->pressed && cards_total(&m.give) < owed))
		return offer_next_card(ctx, &m, owed);
	return play(ctx, m);
}

const struct command command_discard = {
	.name = "discard",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_discard,
	.move = &move_discard,
	.spell = spell_discard,
};

/* Fills in the victim where only one has cards. Otherwise the rules ask for one, or need none. */
static void pick_lone_victim(struct context *ctx, struct move *m)
{
	const struct moves *choices = choices_of(&ctx->narrator, ctx->seat, &move_robber);
	int victims = 0, victim = NO_SEAT;

	for (const struct move *c = choices->items; c < choices->items + choices->count; c++) {
		if (c->hex == m->hex && c->other != NO_SEAT &&
		    game_hand_size(&ctx->narrator.view->known, c->other) > 0) {
			victim = c->other;
			victims++;
		}
	}
	if (victims == 1)
		m->other = victim;
}

/* The refusal has asked. A refused `!knight HEX` leaves the card unplayed, so it is repeated. */
static bool ask_for_victim(struct context *ctx, const struct move *m)
{
	const struct reason *why = game_check(&ctx->table->game, m).why;
	g_autofree char *command =
		g_strdup_printf("%s %s {}", ctx->command->name, spell_place(&ctx->narrator, m));

	if (why == &why_victim_needed || why == &why_not_a_victim)
		expect_answer(ctx, ctx->seat, "victim", command);
	return false;
}

static bool run_robber(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_robber, ctx->seat);
	int victim;

	if (!is_time_for(ctx, &move_robber) || !read_hex(ctx, &args, &m))
		return false;
	if (!match_player(ctx->narrator.roster, args))
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_victim"));
	if (text_is_blank(args) && !match_player(ctx->narrator.roster, args))
		pick_lone_victim(ctx, &m);
	else if (read_player(ctx, args, &victim))
		m.other = victim;
	else
		return false;
	return play(ctx, m) || ask_for_victim(ctx, &m);
}

static const char *spell_robber(const struct narrator *n, const struct move *m)
{
	if (m->other == NO_SEAT)
		return spell_place(n, m);
	return arena_own(n, g_strconcat(spell_place(n, m), " ", seat_word(n, m->other), NULL));
}

/* Each hex comes with those who could be robbed there. */
static bool where_robber(struct context *ctx, const char *args, struct places *marked)
{
	const struct narrator *n = &ctx->narrator;
	const struct game *g = &n->view->known;
	int mover = ctx->seat != NO_SEAT ? ctx->seat : g->turn;
	struct list *targets = list_new(n), *others = list_new(n);

	mark_sites(marked, sites_of(n, mover, &move_robber));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		unsigned owners = 0;

		for (const corner_id *c = g->board.hex_links[hex].corners;
		     c < g->board.hex_links[hex].corners + 6; c++) {
			if (*c != NO_CORNER && g->corners[*c].type != PIECE_NONE &&
			    !game_is_sheltered(g, g->corners[*c].owner))
				owners |= seat_bit(g->corners[*c].owner);
		}
		if (marked->hexes[hex] && (owners & ~seat_bit(mover)))
			list_add(targets, "where.robber.target", TEXT("hex", hex_text(n, hex)),
			         PHRASE("players", list_and(seat_list(n, owners))));
		else if (marked->hexes[hex])
			list_add(others, "as_is", TEXT("it", hex_label(hex).text));
	}
	reply(ctx, "board.robber", TEXT("hex", hex_text(n, g->robber)));
	if (list_length(targets) > 0)
		reply(ctx, "where.robber.targets", PHRASE("targets", list_dots(targets)));
	if (list_length(others) > 0)
		reply(ctx, "where.robber.others", PHRASE("hexes", list_and(others)));
	return true;
}

const struct command command_robber = {
	.name = "robber",
	.answer = "hex",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_robber,
	.move = &move_robber,
	.spell = spell_robber,
	.where = where_robber,
};

static bool run_knight(struct context *ctx, const char *args)
{
	if (!play(ctx, move_of(&move_knight, ctx->seat)))
		return false;
	return text_is_blank(args) || ctx->table->phase != PHASE_PLAYING || run_robber(ctx, args);
}

const struct command command_knight = {
	.name = "knight",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_knight,
	.move = &move_knight,
};
