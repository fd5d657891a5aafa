/* A command for each progress card of the trade deck. */
#include "daemon/games/knights/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"

/* A commodity can only mean the other of the two monopolies. */
static bool run_monopoly(struct context *ctx, const char *args)
{
	const struct game *g = &ctx->table->game;
	struct parse_error unread;
	int kind;

	if (parse_kind(g->rules, args, &kind, &unread)
	            ? is_commodity(kind)
	            : !is_in_hand(g, ctx->seat, CARD_RESOURCE_MONOPOLY) &&
	                      is_in_hand(g, ctx->seat, CARD_TRADE_MONOPOLY))
		ctx->command = &command_trade_monopoly;
	return run_with_kind(ctx, args);
}

const struct command command_resource_monopoly = {
	.name = "monopoly",
	.answer = "cards",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_monopoly,
	.move = &move_resource_monopoly,
	.spell = spell_kind,
};

/* "KIND PLAYER", which the channel must not see, so the answer to a bare one is private. */
static bool run_visit(struct context *ctx, const char *args)
{
	struct move m = blank_move(ctx);
	int kind, other;

	if (!may_begin(ctx))
		return false;
	if (text_is_blank(args))
		return show_own_choices(ctx);
	skip_words(&args, narrator_find(&ctx->narrator, "words.articles"));
	const char *player = args;
	struct token card = token_next_solid(&player);

	if (!match_player(ctx->narrator.roster, player))
		skip_words(&player, narrator_find(&ctx->narrator, "words.before_partner"));
	if (!match_kind(ctx->narrator.rules, card.text) || text_is_blank(player))
		return refuse_usage(ctx);
	if (!read_kind(ctx, card.text, &kind) || !read_player(ctx, player, &other))
		return false;
	m.kind = kind;
	m.other = other;
	return play(ctx, m);
}

static const char *spell_visit(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strjoin(" ", spell_kind(n, m), spell_opponent(n, m), NULL));
}

const struct command command_visit = {
	.name = "visit",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_visit,
	.move = &move_visit,
	.spell = spell_visit,
};

static bool run_commercial(struct context *ctx, const char *args)
{
	if (!run_with_nothing(ctx, args))
		return false;
	ctx->command = &command_visit;
	if (choices_of(narrator_of(ctx, ctx->seat), ctx->seat, &move_visit)->count > 0)
		show_own_choices(ctx);
	ctx->chain_broken = false;
	return true;
}

const struct command command_commercial = {
	.name = "commercial",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_commercial,
	.move = &move_harbor,
};

const struct command command_master = {
	.name = "master",
	.answer = "player",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_against,
	.move = &move_master_merchant,
	.spell = spell_opponent,
};

const struct command command_merchant = {
	.name = "merchant",
	.answer = "hex",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_hex,
	.move = &move_merchant,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_fleet = {
	.name = "fleet",
	.answer = "cards",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_kind,
	.move = &move_fleet,
	.spell = spell_kind,
};

const struct command command_trade_monopoly = {
	.name = "trademonopoly",
	.answer = "cards",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_kind,
	.move = &move_trade_monopoly,
	.spell = spell_kind,
};
