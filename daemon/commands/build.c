/* `!settle`, `!road`, `!city` and `!buy`; `!build` and `!play` show what there is to choose. */
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
#include "daemon/play/next.h"
#include "daemon/play/suggest.h"
#include "daemon/text/tokens.h"

const struct command command_settle = {
	.name = "settle",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_corner,
	.move = &move_settle,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_road = {
	.name = "road",
	.answer = "edge",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_edge,
	.move = &move_road,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_city = {
	.name = "city",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_corner,
	.move = &move_city,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_buy = {
	.name = "buy",
	.verb = "build",
	.acts_as_verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_buy,
};

static bool refuse_thing(struct context *ctx, const char *verb)
{
	struct list *commands = list_new(&ctx->narrator);

	for (const struct command **c = commands_of(&ctx->narrator); *c; c++) {
		if (goes_with_verb(*c, verb))
			list_add(commands, "help.command", TEXT("command", (*c)->name));
	}
	return refuse(ctx, key_of(&ctx->narrator, "unknown_choice", verb),
	              PHRASE("commands", list_or(commands)));
}

/* What the sender can afford or holds is a secret, so the answer is private. */
static bool show_choices(struct context *ctx, const char *args, const char *verb)
{
	if (!text_is_blank(args))
		return refuse_thing(ctx, verb);
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct outbox_item *item = secret_item(ctx, ctx->seat);
	struct list *examples = list_new(n);
	struct places places = { 0 };

	for (const struct command **c = commands_of(n); *c; c++) {
		if (!goes_with_verb(*c, verb))
			continue;
		const struct moves *choices = choices_of(n, ctx->seat, (*c)->move);

		if (choices->count == 0)
			continue;
		if ((*c)->suggest)
			(*c)->suggest(ctx, item->post, ctx->seat);
		else
			suggest_moves(ctx, item->post, n, ctx->seat, (*c)->move);
		list_add(examples, "help.command", TEXT("command", spell_move(n, choices->items)));
		mark_sites(&places, choices);
	}
	say_line(n, item->post,
	         key_of(n, list_length(examples) > 0 ? "choices" : "no_choices", verb),
	         PHRASE("commands", list_or(examples)));
	if (ctx->line->private_reply && places_any(&places))
		show_board(ctx, item, &places); /* the menus' labels mean little without it */
	if (list_length(examples) == 0)
		show_hand(ctx, ctx->seat);
	return true;
}

static bool run_build(struct context *ctx, const char *args)
{
	return is_time_for(ctx, &move_road) && show_choices(ctx, args, "build");
}

const struct command command_build = {
	.name = "build",
	.acts_as_verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_build,
};

static bool run_play(struct context *ctx, const char *args)
{
	return is_time_for(ctx, &move_monopoly) && show_choices(ctx, args, "play");
}

const struct command command_play = {
	.name = "play",
	.acts_as_verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_play,
};
