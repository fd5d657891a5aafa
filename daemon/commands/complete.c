#include "daemon/commands/complete.h"

#include <string.h>

#include "base/utf8.h"
#include "config/maps.h"
#include "daemon/commands/me.h"
#include "daemon/commands/rules.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/cards.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/presets.h"
#include "daemon/play/routing.h"
#include "daemon/play/suggest.h"
#include "daemon/text/tokens.h"
#include "engine/option_types.h"

struct completer {
	const char *typed; /* the arguments so far */
	struct completion *out;
	int count, most;
};

static void add(struct completer *c, const char *label, const char *arguments)
{
	if (c->count == c->most)
		return;
	for (int i = 0; i < c->count; i++) {
		if (g_str_equal(c->out[i].arguments, arguments))
			return;
	}
	utf8_copy_cut(c->out[c->count].label, label, sizeof c->out->label);
	utf8_copy_cut(c->out[c->count++].arguments, arguments, sizeof c->out->arguments);
}

/* Whether `text` has each word of `typed`, in that order, so that amounts may be left out. */
static bool has_words(const char *text, const char *typed)
{
	g_autofree char *folded = text_fold(text);
	g_auto(GStrv) words = g_strsplit(typed, " ", -1);
	const char *rest = folded;

	for (char **word = words; *word && rest; word++) {
		rest = strstr(rest, *word);
		rest = rest ? rest + strlen(*word) : NULL;
	}
	return rest != NULL;
}

static void consider(struct completer *c, const char *label, const char *arguments)
{
	if (has_words(label, c->typed) || has_words(arguments, c->typed))
		add(c, label, arguments);
}

static void consider_words(struct completer *c, const char *before, const char *const words[],
                           int count)
{
	for (int i = 0; i != count && words[i]; i++) {
		g_autofree char *arguments = g_strconcat(before, words[i], NULL);

		consider(c, arguments, arguments);
	}
}

static bool sender_plays(const struct context *ctx)
{
	return ctx->seat != NO_SEAT && ctx->table->phase == PHASE_PLAYING &&
	       seat_is_person(&ctx->table->roster.seats[ctx->seat]);
}

static void consider_moves(struct completer *c, struct context *ctx, const struct command *command)
{
	if (!sender_plays(ctx))
		return;
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	const struct moves *choices = choices_of(n, ctx->seat, command->move);

	for (const struct move *m = choices->items; m < choices->items + choices->count; m++)
		consider(c, choice_label(n, m), command->spell(n, m));
}

static void consider_maps(struct completer *c, const struct context *ctx, const char *before)
{
	for (const struct map *const *map = config_maps(ctx->env->config); *map; map++) {
		const char *name = (*map)->name;

		consider_words(c, before, &name, 1);
	}
}

static void add_terms(struct completer *c, const struct narrator *n, const struct cards *give,
                      const struct cards *get)
{
	struct terms terms = { side_of(*give), side_of(*get) };

	terms.get.count = cards_total(get) > 0;
	add(c, spell_terms(n, &terms), spell_terms(n, &terms));
}

/* Those terms, and then each with one more card to get. */
static void add_prices(struct completer *c, const struct narrator *n, const struct cards *give,
                       const struct cards *get)
{
	add_terms(c, n, give, get);
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct cards more = *get;

		more.of[kind]++;
		if (give->of[kind] == 0)
			add_terms(c, n, give, &more);
	}
}

/* Looser terms get no completions, and so are sent as they were typed. */
static void consider_terms(struct completer *c, const struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	g_autofree char *typed = without_last_words(c->typed, narrator_find(n, "words.for"));
	struct typed_cards give = { 0 }, get = { 0 };
	struct parse_error err;

	if (!sender_plays(ctx) || (!parse_cards(n->rules, typed, &give, &err) &&
	                           !parse_swap(n->rules, typed, &give, &get, &err)))
		return;
	if (cards_total(&give.cards) > 0) {
		add_prices(c, n, &give.cards, &get.cards);
		return;
	}
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct cards one = cards_of(kind, 1);

		if (ctx->table->game.players[ctx->seat].hand.of[kind] > 0)
			add_prices(c, n, &one, &get.cards);
	}
}

/* The cards typed so far, with the rest taken from the hand, beginning with each kind in turn. */
static void consider_discards(struct completer *c, const struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	struct typed_cards typed;
	struct parse_error err;

	if (!sender_plays(ctx) || !parse_cards(n->rules, c->typed, &typed, &err))
		return;
	const struct cards *hand = &ctx->table->game.players[ctx->seat].hand;
	int owed = game_discard_owed(&ctx->table->game, ctx->seat), kinds = n->rules->kind_count;

	if (owed == 0 || cards_total(&typed.cards) > owed || !cards_cover(hand, &typed.cards))
		return;
	for (int first = 0; first < kinds; first++) {
		struct cards all = typed.cards;

		for (int i = 0, kind = first; i < kinds; i++, kind = (kind + 1) % kinds)
			all.of[kind] = MIN(hand->of[kind], all.of[kind] + owed - cards_total(&all));
		add(c, cards_text(n, &all), spell_cards(n, &all));
	}
}

static void consider_choices(struct completer *c, const char *before, const struct options *options,
                             const struct option *option)
{
	const char *choice;

	for (int i = 0; (choice = option_choice_at(options, option, i)); i++)
		consider_words(c, before, &choice, 1);
}

/* Options come as "name=value" for `!new`, and as "name value" for `!set`. */
static void consider_options(struct completer *c, const struct context *ctx, const char *between)
{
	FOR_EACH_OPTION(o, &ctx->settings.options) {
		g_autofree char *name = g_strconcat(o->name, between ? between : "", NULL);

		if (between && o->type == &option_map && *c->typed)
			consider_maps(c, ctx, name);
		else if (between && option_choice_at(&ctx->settings.options, o, 0) && *c->typed)
			consider_choices(c, name, &ctx->settings.options, o);
		else
			consider(c, name, name);
	}
}

static void consider_new(struct completer *c, const struct context *ctx)
{
	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++)
		consider(c, noun(&ctx->narrator, "game", (*rules)->name), (*rules)->name);
	for (const struct preset **preset = presets_here(ctx); *preset; preset++)
		consider(c, (*preset)->name, (*preset)->name);
	if (*c->typed)
		consider_options(c, ctx, "=");
}

static void consider_commands(struct completer *c, const struct narrator *n, bool with_places)
{
	for (const struct command **each = commands_of(n); *each; each++) {
		if (!with_places || (*each)->where)
			consider(c, (*each)->name, (*each)->name);
	}
}

static void consider_players(struct completer *c, const struct context *ctx)
{
	for (int seat = 0; table_is_open(ctx->table) && seat < ctx->table->roster.count; seat++) {
		if (seat != ctx->seat)
			consider(c, seat_name(&ctx->narrator, seat),
			         player_word(&ctx->narrator, seat));
	}
}

static void consider_topics(struct completer *c, const struct context *ctx)
{
	g_auto(GStrv) topics = rule_topics(&ctx->narrator);

	consider_words(c, "", (const char **)topics, -1);
	if (*c->typed)
		consider_options(c, ctx, NULL);
}

static void consider_listed(struct completer *c, const struct narrator *n, const char *key)
{
	g_auto(GStrv) words = g_strsplit(narrator_find(n, key), " ", -1);

	consider_words(c, "", (const char **)words, -1);
}

static void consider_preferences(struct completer *c, const struct narrator *n)
{
	for (const struct preference *p = preferences; p->name; p++) {
		for (const char *const *value = p->values; *value; value++) {
			g_autofree char *arguments =
				g_strjoin(" ", preference_word(n, p), value_word(n, *value), NULL);

			consider(c, arguments, arguments);
		}
	}
}

static void consider_nouns(struct completer *c, const struct narrator *n, const char *group,
                           const char *const names[], int count)
{
	for (int i = 0; i < count; i++)
		consider(c, noun(n, group, names[i]), noun(n, group, names[i]));
}

int complete_command(struct context *ctx, struct completion *out, int most)
{
	struct completer c = { .out = out, .most = most };
	struct request request;

	if (!read_request(ctx, &request))
		return 0;
	request.unfinished = true;
	if (!find_table(ctx, &request))
		return 0;
	const struct command *command = read_command(ctx, &request.text);

	c.typed = request.text + strspn(request.text, " ");
	if (command && command->spell)
		consider_moves(&c, ctx, command);
	else if (command == &command_offer || command == &command_counter)
		consider_terms(&c, ctx);
	else if (command == &command_new)
		consider_new(&c, ctx);
	else if (command == &command_maps)
		consider_maps(&c, ctx, "");
	else if (command == &command_set || command == &command_unset)
		consider_options(&c, ctx, command == &command_set ? " " : NULL);
	else if (command == &command_help || command == &command_where)
		consider_commands(&c, &ctx->narrator, command == &command_where);
	else if (command == &command_kick || command == &command_sub || command == &command_deal)
		consider_players(&c, ctx);
	else if (command == &command_tournament)
		consider_listed(&c, &ctx->narrator, "words.tournament_parts");
	else if (command == &command_lock || command == &command_unlock)
		consider_options(&c, ctx, NULL);
	else if (command == &command_rules)
		consider_topics(&c, ctx);
	else if (command == &command_me)
		consider_preferences(&c, &ctx->narrator);
	else if (command == &command_join)
		consider_nouns(&c, &ctx->narrator, "colour", colour_names, COLOURS);
	else if (command == &command_bot)
		consider_nouns(&c, &ctx->narrator, "level", level_names + LEVEL_EASY,
		               LEVELS - LEVEL_EASY);
	if (command == &command_discard)
		consider_discards(&c, ctx);
	return c.count;
}
