/* `!where`: the places for a move, in words and on the picture. Each command lists its own. */
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/play/next.h"
#include "daemon/text/tokens.h"

/* The richest come first, so only in the draft are the poorer ones cut down to their labels. */
enum { SITES_DESCRIBED = 16 };

bool where_sites(struct context *ctx, const char *args, struct places *marked)
{
	const struct narrator *n = &ctx->narrator;
	const struct move_rule *rule = ctx->command->move;
	int seat = ctx->seat != NO_SEAT ? ctx->seat : n->view->known.turn;
	const struct moves *sites = sites_of(n, seat, rule);
	struct list *described = list_new(n), *others = list_new(n);
	bool follows_others = !post_is_empty(reply_item(ctx)->post);

	for (int i = 0; i < sites->count; i++) {
		if (i < SITES_DESCRIBED || sites->count < 2 * SITES_DESCRIBED)
			list_add_post(described, site_phrase(n, &sites->items[i]));
		else
			list_add(others, "as_is", TEXT("it", spell_place(n, &sites->items[i])));
	}
	mark_sites(marked, sites);
	if (ctx->seat == NO_SEAT && !follows_others)
		reply(ctx, "where.for", SEAT(ctx, "player", seat));
	reply(ctx, key_of(n, sites->count > 0 ? "where" : "nowhere", move_name(rule)),
	      SEAT(ctx, "player", seat), PHRASE("sites", list_or(described)));
	if (list_length(others) > 0)
		reply(ctx, "where.others", PHRASE("sites", list_and(others)));
	return true;
}

static bool refuse_where(struct context *ctx)
{
	struct list *things = list_new(&ctx->narrator);

	for (const struct command **c = commands_of(&ctx->narrator); *c; c++) {
		if ((*c)->where)
			list_add(things, "where.thing", TEXT("thing", (*c)->name));
	}
	return refuse(ctx, "where.what", PHRASE("things", list_or(things)));
}

/* What the game waits for from the sender, if that has places, and otherwise building. */
static const struct command *thing_due(const struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	bool has_duty = ctx->seat != NO_SEAT && game_duty(&ctx->table->game, ctx->seat);
	const struct command *due =
		has_duty ? command_for_move(n, prompt_for(n, ctx->seat)->choices) : NULL;

	return due && due->where ? due : &command_build;
}

/* The first command with places that `*args` names, or NULL. It moves `*args` past that name. */
static const struct command *find_named(struct context *ctx, const char **args)
{
	for (const char *at = *args; !text_is_blank(at); token_next_solid(&at)) {
		const char *rest = at;
		const struct command *c = read_command(ctx, &rest);

		if (c == &command_roads)
			c = &command_road;
		else if (c == &command_knight)
			c = &command_robber;
		if (c && c->where && command_named(&ctx->narrator, c->name) == c) {
			*args = rest;
			return c;
		}
	}
	return NULL;
}

/* The command whose places are asked for, or NULL. */
static const struct command *read_thing(struct context *ctx, const char **args)
{
	const struct narrator *n = &ctx->narrator;
	const char *rest = *args;

	skip_words(&rest, narrator_find(n, "words.after_where"));
	const struct command *named = find_named(ctx, &rest);

	if (named) {
		*args = rest;
		return named;
	}
	for (const struct command **c = commands_of(n); *c; c++) {
		if ((*c)->is_subject && (*c)->is_subject(n, *args))
			return *c;
	}
	return text_is_blank(rest) || read_command(ctx, &rest) == &command_build ? thing_due(ctx)
	                                                                         : NULL;
}

static void where_to_build(struct context *ctx, struct places *marked)
{
	for (const struct command **c = commands_of(&ctx->narrator); *c; c++) {
		ctx->command = *c;
		if (goes_with_verb(*c, "build") && (*c)->where)
			(*c)->where(ctx, "", marked);
	}
}

static bool run_where(struct context *ctx, const char *args)
{
	const struct command *thing = read_thing(ctx, &args);
	struct places marked = { 0 };

	if (!thing)
		return refuse_where(ctx);
	ctx->command = thing;
	if (thing == &command_build)
		where_to_build(ctx, &marked);
	else if (!thing->where(ctx, args, &marked))
		return false;
	if (places_any(&marked))
		show_board(ctx, reply_item(ctx), &marked);
	return true;
}

const struct command command_where = {
	.name = "where",
	.group = GROUP_LOOKING,
	.needs = NEEDS_GAME,
	.run = run_where,
};
