/* `!knight`, `!promote`, `!activate`, `!ride` and `!chase`. */
#include "base/array.h"
#include "daemon/commands/sea.h"
#include "daemon/commands/shared.h"
#include "daemon/games/knights/commands.h"
#include "daemon/narration/facts.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"

static const char *const strength_names[MIGHTY] = { "basic", "strong", "mighty" };

static bool is_own_knight(const struct context *ctx, int corner)
{
	const struct game *g = &ctx->table->game;

	return corner >= 0 && corner < g->board.corner_count && knight_strength(g, corner) &&
	       g->corners[corner].owner == ctx->seat;
}

/* The corners that the text names by their labels, up to two. Returns how many numbers it has. */
static int read_numbers(const char *text, int corners[2])
{
	int count = 0;

	while (!text_is_blank(text)) {
		struct token t = token_next_solid(&text);

		if (t.type == TOKEN_NUMBER && count++ < 2)
			corners[count - 1] = t.number - 1;
	}
	return count;
}

static bool ride(struct context *ctx, const int corners[2])
{
	struct move m = knights_move(&move_move_knight, ctx->seat);

	for (int i = 0; i < 2; i++) {
		if (corners[i] < 0 || corners[i] >= ctx->table->game.board.corner_count)
			return refuse(ctx, "ride.no_corner", NUMBER("number", corners[i] + 1));
	}
	KNIGHTS_MOVE(&m)->from = corners[0];
	m.corner = corners[1];
	return play(ctx, m);
}

/* With one number, it is where to go, if only one knight can get there. */
static bool ride_to(struct context *ctx, int corner)
{
	const struct moves *all = choices_of(&ctx->narrator, ctx->seat, &move_move_knight);
	const struct move *only = NULL;
	int count = 0;

	for (const struct move *m = all->items; m < all->items + all->count; m++) {
		if (m->corner == corner && count++ == 0)
			only = m;
	}
	return count == 1 ? play(ctx, *only) : show_own_choices(ctx);
}

static bool run_ride(struct context *ctx, const char *args)
{
	int corners[2], count = read_numbers(args, corners);
	bool is_for_a_ship = count > 2 || (count == 2 && !is_own_knight(ctx, corners[0]));

	if (is_for_a_ship && command_named(&ctx->narrator, command_sail.name)) {
		ctx->command = &command_sail;
		return command_sail.run(ctx, args);
	}
	if (!may_begin(ctx))
		return false;
	if (count > 2)
		return refuse_usage(ctx);
	if (count == 0)
		return show_own_choices(ctx);
	return count == 2 ? ride(ctx, corners) : ride_to(ctx, corners[0]);
}

static const char *spell_ride(const struct narrator *n, const struct move *m)
{
	return plain(n, "ride.words", TEXT("from", corner_label(KNIGHTS_MOVE(m)->from).text),
	             TEXT("to", spell_place(n, m)));
}

static const char *label_ride(const struct narrator *n, const struct move *m)
{
	return plain(n,
	             knight_strength(&n->view->known, m->corner) ? "ride.displacing" : "ride.words",
	             TEXT("from", corner_label(KNIGHTS_MOVE(m)->from).text),
	             TEXT("to", corner_text(n, m->corner)));
}

const struct command command_ride = {
	.name = "ride",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_ride,
	.move = &move_move_knight,
	.spell = spell_ride,
	.label = label_ride,
	.where = where_sites,
};

const struct command command_promote = {
	.name = "promote",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_promote,
	.spell = spell_place,
};

/* `!activate all` pays for as many as the wheat allows, the strongest first. */
static bool run_activate(struct context *ctx, const char *args)
{
	const char *rest = args;
	int activated = 0;

	if (!skip_listed(ctx->narrator.rules, &rest, "words.everyone"))
		return run_at_corner(ctx, args);
	if (!may_begin(ctx))
		return false;
	for (int strength = MIGHTY; strength > 0; strength--) {
		const struct moves *idle = sites_of(&ctx->narrator, ctx->seat, &move_activate);

		for (const struct move *m = idle->items; m < idle->items + idle->count; m++) {
			if (knight_strength(&ctx->table->game, m->corner) == strength &&
			    !game_check(&ctx->table->game, m).why)
				activated += play(ctx, *m);
		}
	}
	return activated > 0 || show_own_choices(ctx);
}

const struct command command_activate = {
	.name = "activate",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_activate,
	.move = &move_activate,
	.spell = spell_place,
};

/* The corner may be left out if only one knight can chase, and the robber's new hex may follow. */
static bool run_chase(struct context *ctx, const char *args)
{
	const struct moves *able = choices_of(&ctx->narrator, ctx->seat, &move_chase);
	struct move m = blank_move(ctx);
	const char *rest = args;
	struct token first = token_next_solid(&rest);

	if (!may_begin(ctx))
		return false;
	if (!knights_state(&ctx->table->game)->attacked)
		return may_play(ctx, &m);
	if (first.type == TOKEN_NUMBER && is_own_knight(ctx, first.number - 1)) {
		m.corner = first.number - 1;
		args = rest;
	} else if (able->count == 1) {
		m = able->items[0];
	} else {
		return show_own_choices(ctx);
	}
	if (!play(ctx, m))
		return false;
	if (text_is_blank(args))
		return true;
	ctx->command = &command_robber;
	return command_robber.run(ctx, args);
}

const struct command command_chase = {
	.name = "chase",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_chase,
	.move = &move_chase,
	.spell = spell_place,
};

/* Everything that the sender can do with knights now, or with the one at `corner`. */
static bool show_knight_choices(struct context *ctx, corner_id corner)
{
	static const struct move_rule *const rules[] = {
		&move_new_knight, &move_activate, &move_promote, &move_move_knight, &move_chase,
	};
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct post *post = secret_item(ctx, ctx->seat)->post;
	struct list *examples = list_new(n);

	for (int i = 0; i < COUNT_OF(rules); i++) {
		const struct moves *all = choices_of(n, ctx->seat, rules[i]);
		int shown = 0;

		for (const struct move *m = all->items; m < all->items + all->count; m++) {
			corner_id knight =
				m->rule == &move_move_knight ? KNIGHTS_MOVE(m)->from : m->corner;

			if (corner != NO_CORNER && knight != corner)
				continue;
			suggest_choice(ctx, post, m, choice_label(n, m));
			if (shown++ == 0)
				list_add(examples, "help.command",
				         TEXT("command", spell_move(n, m)));
		}
	}
	say_line(n, post, list_length(examples) > 0 ? "knight.choices" : "knight.no_choices",
	         PHRASE("commands", list_or(examples)));
	ctx->chain_broken = true;
	return true;
}

/* A deserter is replaced by the strongest knight that may take its place, unless another is named.
 */
static void choose_strength(struct context *ctx, int named, struct move *m)
{
	KNIGHTS_MOVE(m)->strength = named > 0 ? named : MIGHTY;
	while (named == 0 && KNIGHTS_MOVE(m)->strength > 1 && game_check(&ctx->table->game, m).why)
		KNIGHTS_MOVE(m)->strength--;
	if (KNIGHTS_MOVE(m)->strength == 1)
		KNIGHTS_MOVE(m)->strength = 0;
}

/* Moves `*args` past a strength. Returns it, or 0. */
static int read_strength(const struct context *ctx, const char **args)
{
	for (int i = 0; i < MIGHTY; i++) {
		if (skip_listed(ctx->narrator.rules, args,
		                key_of(&ctx->narrator, "names", strength_names[i])))
			return i + 1;
	}
	return 0;
}

/* It builds a knight, moves one, or asks what one that is already there should do. */
static bool run_knight(struct context *ctx, const char *args)
{
	struct move m = blank_move(ctx);
	int strength = read_strength(ctx, &args), corners[2], count = read_numbers(args, corners);

	if (!may_begin(ctx))
		return false;
	if (text_is_blank(args))
		return show_knight_choices(ctx, NO_CORNER);
	if (count == 2 && is_own_knight(ctx, corners[0]))
		return ride(ctx, corners);
	if (count == 1 && is_own_knight(ctx, corners[0]))
		return show_knight_choices(ctx, corners[0]);
	if (!read_corner(ctx, args, &m))
		return false;
	choose_strength(ctx, strength, &m);
	return play(ctx, m);
}

static const char *with_strength(const struct narrator *n, const struct move *m, const char *place)
{
	if (game_duty(&n->view->known, m->seat) != &duty_deserter)
		return place;
	return arena_own(n, g_strjoin(" ", strength_names[MAX(KNIGHTS_MOVE(m)->strength, 1) - 1],
	                              place, NULL));
}

static const char *spell_knight(const struct narrator *n, const struct move *m)
{
	return with_strength(n, m, spell_place(n, m));
}

static const char *label_knight(const struct narrator *n, const struct move *m)
{
	return with_strength(n, m, corner_text(n, m->corner));
}

const struct command command_new_knight = {
	.name = "knight",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_knight,
	.move = &move_new_knight,
	.spell = spell_knight,
	.label = label_knight,
	.where = where_sites,
};
