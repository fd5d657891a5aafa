/* `!robber`, `!pirate` and `!knight`: moving one of the two after a 7, and the card that does the
 * same. */
#include <string.h>

#include "daemon/commands/sea.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/refusals.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/answers.h"
#include "daemon/parse/clues.h"
#include "daemon/parse/places.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "engine/pieces.h"
#include "engine/rules/sea.h"

static const char *spell_robber(const struct narrator *n, const struct move *m)
{
	if (m->other == NO_SEAT)
		return spell_place(n, m);
	return arena_own(n, g_strconcat(spell_place(n, m), " ", seat_word(n, m->other), NULL));
}

/* Fills in the victim where only one has cards. Otherwise the rules ask for one, or need none. */
static void pick_lone_victim(struct context *ctx, struct move *m)
{
	const struct moves *choices = choices_of(&ctx->narrator, ctx->seat, m->rule);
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

/* `!rob ann` names no hex, so it gets those where she can be robbed. */
static bool ask_for_hex(struct context *ctx, const struct move *m, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	struct moves *sites = choices_of(n, ctx->seat, m->rule);
	int victim, count = 0;

	if (!match_player(n->roster, args))
		skip_words(&args, narrator_find(n, "words.before_victim"));
	if (!read_player(ctx, args, &victim))
		return false;
	for (int i = 0; i < sites->count; i++) {
		if (sites->items[i].other == victim)
			sites->items[count++] = sites->items[i];
	}
	sites->count = count;
	if (count == 0) {
		refuse(ctx, key_of(n, move_name(m->rule), "victim_nowhere"),
		       SEAT(ctx, "player", victim));
		tell_other_sites(n, ctx->refusal, m);
		return false;
	}
	g_autofree char *command =
		g_strjoin(" ", ctx->command->name, "{}", seat_word(n, victim), NULL);

	expect_answer(ctx, ctx->seat, "hex", command);
	return refuse(ctx, "robber.victim_at", SEAT(ctx, "player", victim),
	              PHRASE("hexes", list_or(site_descriptions(n, sites, count))),
	              TEXT("command", ctx->command->name),
	              TEXT("example", spell_robber(n, sites->items)));
}

/* What `args` say of a hex, and where that ends, with or without regard to the players' names. */
static struct clue clue_in(struct context *ctx, const struct roster *roster, const char **args)
{
	skip_words(args, narrator_find(&ctx->narrator, "words.around_places"));
	return parse_hex_clue(&ctx->narrator.view->known, roster, args);
}

/* "8 wood" may be one hex, or any 8 and a player called Wood. */
static bool reads_one_way(struct context *ctx, const char *args)
{
	const char *name = args, *end = args;
	struct clue whole = clue_in(ctx, NULL, &end);
	struct clue part = clue_in(ctx, ctx->narrator.roster, &name);
	const struct board *b = &ctx->narrator.view->known.board;

	return name == end || count_fitting(b, &part) == 0 || count_fitting(b, &whole) == 0 ||
	       refuse(ctx, "robber.name_or_hex", QUOTED("word", name + strspn(name, " ")));
}

/* Whoever says "6" hardly means their own 6, just because the other is not allowed. */
static bool is_surely_meant(struct context *ctx, const char *args, const struct move *m)
{
	const struct narrator *n = &ctx->narrator;
	const struct game *g = &n->view->known;
	struct clue clue = clue_in(ctx, n->roster, &args);

	if (m->hex == NO_HEX || !(g->seats_at[m->hex] & seat_bit(ctx->seat)) ||
	    count_fitting(&g->board, &clue) < 2 || !has_place(sites_of(n, ctx->seat, m->rule), m))
		return true;
	g_autofree char *there = g_strjoin(" ", ctx->command->name, spell_place(n, m), args, NULL);
	g_autofree char *elsewhere = g_strconcat(ctx->command->name, " {}", NULL);

	expect_answer(ctx, ctx->seat, "yes", there);
	expect_answer(ctx, ctx->seat, "no", "");
	expect_answer(ctx, ctx->seat, "hex", elsewhere);
	return refuse(ctx, "robber.own_hex", TEXT("hex", hex_text(n, m->hex)));
}

/* "bo at wood 8" as "wood 8 bo". Anything else stays as it is. */
static const char *with_hex_first(struct context *ctx, const char *args)
{
	if (is_answer(ctx->table, "hex", args))
		return args;
	for (const char *hex = args; !text_is_blank(hex); token_next_solid(&hex)) {
		g_autofree char *victim = g_strndup(args, hex - args);

		if (is_answer(ctx->table, "victim", victim) && is_answer(ctx->table, "hex", hex))
			return ctx->args =
			               arena_own(&ctx->narrator, g_strjoin(" ", hex, victim, NULL));
	}
	return args;
}

/* The sea and the frame can only mean the pirate, where there is one. */
static bool run_theft(struct context *ctx, const struct move_rule *rule, const char *args)
{
	const struct game *g = &ctx->table->game;
	struct move m = move_of(rule, ctx->seat);
	const char *all = args = with_hex_first(ctx, args);
	int victim;

	if (!is_time_for(ctx, rule))
		return false;
	if (is_answer(ctx->table, "victim", args) && !is_answer(ctx->table, "hex", args))
		return ask_for_hex(ctx, &m, args);
	if (!reads_one_way(ctx, args) || !read_hex(ctx, &args, &m) ||
	    !is_surely_meant(ctx, all, &m))
		return false;
	if (ruleset_has_move(g->rules, &move_pirate) && is_water(g, m.hex))
		m.rule = &move_pirate;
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

static bool run_robber(struct context *ctx, const char *args)
{
	return run_theft(ctx, ctx->command->move, args);
}

/* Those with a piece at `hex` that the robber or the pirate cares about. */
static unsigned seats_exposed(const struct game *g, const struct move_rule *rule, hex_id hex)
{
	unsigned seats = rule == &move_pirate ? seats_with_ships_at(g, hex) : seats_at_hex(g, hex);

	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_is_sheltered(g, seat))
			seats &= ~seat_bit(seat);
	}
	return seats;
}

/* Each hex comes with those who could be robbed there. */
static bool where_robber(struct context *ctx, const char *args, struct places *marked)
{
	const struct narrator *n = &ctx->narrator;
	const struct game *g = &n->view->known;
	const struct move_rule *rule = ctx->command->move;
	int mover = ctx->seat != NO_SEAT ? ctx->seat : g->turn;
	struct list *targets = list_new(n), *others = list_new(n);

	mark_sites(marked, sites_of(n, mover, rule));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		unsigned owners = seats_exposed(g, rule, hex);

		if (marked->hexes[hex] && (owners & ~seat_bit(mover)))
			list_add(targets, "where.robber.target", TEXT("hex", hex_text(n, hex)),
			         PHRASE("players", list_and(seat_list(n, owners))));
		else if (marked->hexes[hex])
			list_add(others, "as_is", TEXT("it", hex_label(hex).text));
	}
	reply(ctx, key_of(n, "board", move_name(rule)),
	      TEXT("hex", hex_text(n, rule == &move_pirate ? pirate_hex(g) : g->robber)));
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

const struct command command_pirate = {
	.name = "pirate",
	.answer = "hex",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_robber,
	.move = &move_pirate,
	.spell = spell_robber,
	.where = where_robber,
};

static bool run_knight(struct context *ctx, const char *args)
{
	if (!play(ctx, move_of(&move_knight, ctx->seat)))
		return false;
	const char *rest = args;
	const struct command *named = read_command(ctx, &rest);
	bool names_pirate = named == &command_pirate && command_named(&ctx->narrator, named->name);

	if (names_pirate)
		args = rest;
	return text_is_blank(args) || ctx->table->phase != PHASE_PLAYING ||
	       run_theft(ctx, names_pirate ? &move_pirate : &move_robber, args);
}

const struct command command_knight = {
	.name = "knight",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_knight,
	.move = &move_knight,
};
