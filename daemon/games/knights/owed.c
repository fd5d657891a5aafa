/* The commands for decisions that a roll or a card leaves owing, and those that need no asking. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/games/knights/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"

/* A seat's standing choice is 0, or else 1 more than the kind that its aqueduct takes. */
static bool aqueduct_takes(const struct view *view, int standing_choice, struct move *out)
{
	*out = knights_move(&move_aqueduct, view->seat);
	out->kind = standing_choice - 1;
	return !game_check(&view->known, out).why;
}

/* Where only the player could know that there is one answer, making it at once would tell. */
static bool has_public_choices(const struct game *g, int seat)
{
	const struct duty *duty = game_duty(g, seat);

	if (duty == &duty_gift || duty == &duty_commodity)
		return game_hand_size(g, seat) == cards_owed(g, seat);
	if (duty == &duty_take)
		return game_hand_size(g, knights_state(g)->victim) == cards_owed(g, seat);
	return duty == &duty_draw || duty == &duty_reward || duty == &duty_metropolis ||
	       duty == &duty_lose_city || duty == &duty_knight_retreat || duty == &duty_desert ||
	       duty == &duty_aqueduct;
}

bool decide_unasked(const struct view *view, int standing_choice, struct move *out)
{
	const struct game *g = &view->known;

	if (aqueduct_takes(view, standing_choice, out))
		return true;
	if (!has_public_choices(g, view->seat))
		return false;
	g_autofree struct moves *legal = g_new(struct moves, 1);
	int count = 0;

	game_legal(g, view->seat, legal);
	for (const struct move *m = legal->items; m < legal->items + legal->count; m++) {
		if (m->rule != &move_special && count++ == 0)
			*out = *m;
	}
	return count == 1;
}

static bool set_standing_choice(struct context *ctx, const char *args)
{
	int kind = NO_KIND;

	if (!text_is_blank(args) && !read_kind(ctx, args, &kind))
		return false;
	if (is_commodity(kind))
		return refuse(ctx, "refusal.resource_needed");
	ctx->table->roster.seats[ctx->seat].orders = kind + 1;
	reply(ctx, kind == NO_KIND ? "aqueduct.asks" : "aqueduct.always", SENDER(ctx, "player"),
	      TEXT("kind", kind == NO_KIND ? "" : kind_name(&ctx->narrator, kind)));
	return true;
}

/* "always KIND" and "ask" set the standing choice, as a bare kind does while nothing is owed. */
static bool run_aqueduct(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	g_autofree char *kind = without_last_words(args, narrator_find(n, "words.always"));
	bool always = strlen(kind) < strlen(args) || skip_listed(n->rules, &args, "words.always");

	if (skip_listed(n->rules, &args, "words.ask"))
		return set_standing_choice(ctx, "");
	if (game_duty(&ctx->table->game, ctx->seat) == &duty_aqueduct && !always)
		return run_with_kind(ctx, args);
	if (text_is_blank(args))
		return refuse(ctx, "aqueduct.how");
	return set_standing_choice(ctx, strlen(kind) < strlen(args) ? kind : args);
}

const struct command command_aqueduct = {
	.name = "aqueduct",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_aqueduct,
	.move = &move_aqueduct,
	.spell = spell_kind,
};

/* After a 7, `!drop` can only mean `!discard`. */
static bool run_drop(struct context *ctx, const char *args)
{
	if (game_discard_owed(&ctx->table->game, ctx->seat) == 0)
		return run_with_card(ctx, args);
	ctx->command = &command_discard;
	return command_discard.run(ctx, args);
}

static bool names_a_card(const struct narrator *n, const char *args)
{
	return text_is_blank(args) || card_named(n, args) != NO_CARD;
}

const struct command command_drop = {
	.name = "drop",
	.answer = "progress",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_drop,
	.move = &move_drop,
	.spell = spell_card,
	.label = label_card,
	.takes = names_a_card,
};

/* A refusal would say what the hand lacks, so it is private. */
static bool run_cards(struct context *ctx, const char *args)
{
	struct move m = blank_move(ctx);
	struct typed_cards typed;
	struct advice advice;

	if (!may_begin(ctx))
		return false;
	if (text_is_blank(args))
		return show_own_choices(ctx);
	if (skip_listed(ctx->narrator.rules, &args, "words.auto"))
		return advise(ctx, &advice) && play(ctx, advice.move);
	if (!read_cards(ctx, args, &typed))
		return false;
	*(m.rule == &move_give ? &m.give : &m.get) = typed.cards;
	const struct reason *why = game_check(&ctx->table->game, &m).why;

	if (why == &why_cannot_pay || why == &why_not_shown)
		return refuse_secretly(ctx, key_of(&ctx->narrator, "lacks", ctx->command->name));
	return play(ctx, m);
}

static const char *spell_picked(const struct narrator *n, const struct move *m)
{
	return spell_cards(n, m->rule == &move_give ? &m->give : &m->get);
}

const struct command command_gift = {
	.name = "gift",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_cards,
	.move = &move_give,
	.spell = spell_picked,
};

const struct command command_pick = {
	.name = "pick",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_cards,
	.move = &move_take,
	.spell = spell_picked,
};

const struct command command_take_card = {
	.name = "takecard",
	.answer = "progress",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_with_card,
	.move = &move_take_card,
	.spell = spell_card,
	.label = label_card,
};

const struct command command_draw = {
	.name = "draw",
	.answer = "track",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_with_track,
	.move = &move_draw,
	.spell = spell_track,
	.label = label_track,
};

const struct command command_metropolis = {
	.name = "metropolis",
	.answer = "corner",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_metropolis,
	.spell = spell_place,
};

const struct command command_knight_retreat = {
	.name = "retreat",
	.answer = "corner",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_knight_retreat,
	.spell = spell_place,
};

const struct command command_lose = {
	.name = "lose",
	.answer = "corner",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_lose_city,
	.spell = spell_place,
};

const struct command command_desert = {
	.name = "desert",
	.answer = "corner",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_desert,
	.spell = spell_place,
};

const struct command command_skip = {
	.name = "skip",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_pass,
};
