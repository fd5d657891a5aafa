/* `!bank`: trading with the bank, at the player's own rates. */
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"

/* "wood for 2 ore" pays the rate twice, and "wood brick for 2 ore" once with each. */
static void apply_rates(const struct game *g, struct move *m)
{
	int kinds = cards_total(&m->give), lots = cards_total(&m->get);

	if (kinds != 1 && kinds != lots)
		return;
	for (int kind = 0; kind < g->rules->kind_count; kind++)
		m->give.of[kind] *= game_bank_rate(g, m->seat, kind) * (lots / kinds);
}

/* A rule set may have further ways to trade with the bank. */
static void show_other_ways(struct context *ctx, const struct narrator *n, struct post *post)
{
	for (const struct command **c = commands_of(n); *c; c++) {
		if (!goes_with_verb(*c, "bank") || choices_of(n, ctx->seat, (*c)->move)->count == 0)
			continue;
		say_line(n, post, key_of(n, "choose", (*c)->name));
		suggest_commands(ctx, post, (*c)->name);
	}
}

static bool show_bank_trades(struct context *ctx)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct post *post = secret_item(ctx, ctx->seat)->post;
	struct list *rates = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct cards lot = cards_of(kind, game_bank_rate(&n->view->known, ctx->seat, kind));

		list_add(rates, "as_is", CARDS(n, "it", &lot));
	}
	say_line(n, post, "bank.rates", PHRASE("rates", list_or(rates)));
	if (suggest_moves(ctx, post, n, ctx->seat, &move_bank) == 0)
		say(n, post, "bank.too_few");
	else
		say(n, post, "bank.how",
		    TEXT("example", spell_swap(n, choices_of(n, ctx->seat, &move_bank)->items)));
	show_other_ways(ctx, n, post);
	return true;
}

/* The one kind of card that all of `text` names, in any amount, or NO_KIND. */
static int lone_kind(const struct ruleset *rules, const char *text)
{
	struct typed_cards typed;
	struct parse_error err;

	if (!parse_cards(rules, text, &typed, &err))
		return NO_KIND;
	for (int kind = 0; kind < rules->kind_count; kind++) {
		if (typed.cards.of[kind] > 0)
			return typed.cards.of[kind] == cards_total(&typed.cards) ? kind : NO_KIND;
	}
	return NO_KIND;
}

/* "4 wood 1 ore" and "wood into ore" with "for" put in, if it can go in only one place. */
static const char *with_for(const struct narrator *n, const char *args)
{
	const char *found = args;

	for (const char *rest = args; !text_is_blank(rest); token_next_solid(&rest)) {
		g_autofree char *give = g_strndup(args, rest - args);
		const char *get = rest;

		skip_listed(n->rules, &get, "words.bank_for");
		int given = lone_kind(n->rules, give), taken = lone_kind(n->rules, get);

		if (given == NO_KIND || taken == NO_KIND || given == taken)
			continue;
		if (found != args)
			return args;
		found = arena_own(n,
		                  g_strjoin(" ", give, narrator_find(n, "words.for"), get, NULL));
	}
	return found;
}

static bool read_trade(struct context *ctx, const char *args, struct typed_cards *give,
                       struct typed_cards *get)
{
	const struct narrator *n = &ctx->narrator;
	int kind = lone_kind(n->rules, args);

	if (kind == NO_KIND)
		return read_swap(ctx, with_for(n, args), give, get);
	g_autofree char *command =
		g_strjoin(" ", ctx->command->name, args, narrator_find(n, "words.for"), "{}", NULL);

	expect_answer(ctx, ctx->seat, "cards", command);
	return refuse(ctx, "bank.for_what", TEXT("kind", kind_name(n, kind)));
}

static bool run_bank(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_bank, ctx->seat);
	struct typed_cards give = { 0 }, get = { 0 };

	if (!is_time_for(ctx, m.rule))
		return false;
	if (text_is_blank(args))
		return show_bank_trades(ctx);
	if (!read_trade(ctx, args, &give, &get))
		return false;
	if (cards_total(&give.cards) == 0 || cards_total(&get.cards) == 0)
		return refuse_usage(ctx);
	m.give = give.cards;
	m.get = get.cards;
	if (!give.counted && game_check(&ctx->table->game, &m).why == &why_wrong_rate)
		apply_rates(&ctx->table->game, &m);
	return play(ctx, m);
}

const struct command command_bank = {
	.name = "bank",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bank,
	.move = &move_bank,
	.spell = spell_swap,
};
