#include "daemon/commands/complete.h"

#include <string.h>

#include "config/maps.h"
#include "daemon/commands/me.h"
#include "daemon/commands/rules.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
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

static void copy_cut(char out[100], const char *text)
{
	const char *end;

	g_utf8_validate(text, MIN(strlen(text), 99), &end);
	g_strlcpy(out, text, end - text + 1);
}

static void consider(struct completer *c, const char *label, const char *arguments)
{
	g_autofree char *folded_label = text_fold(label);
	g_autofree char *folded_arguments = text_fold(arguments);

	if (c->count == c->most ||
	    !(strstr(folded_label, c->typed) || strstr(folded_arguments, c->typed)))
		return;
	for (int i = 0; i < c->count; i++) {
		if (g_str_equal(c->out[i].arguments, arguments))
			return;
	}
	copy_cut(c->out[c->count].label, label);
	copy_cut(c->out[c->count++].arguments, arguments);
}

static void consider_words(struct completer *c, const char *before, const char *const words[],
                           int count)
{
	for (int i = 0; i != count && words[i]; i++) {
		g_autofree char *arguments = g_strconcat(before, words[i], NULL);

		consider(c, arguments, arguments);
	}
}

static void consider_moves(struct completer *c, struct context *ctx, const struct command *command)
{
	if (ctx->seat == NO_SEAT || ctx->table->phase != PHASE_PLAYING ||
	    !seat_is_person(&ctx->table->roster.seats[ctx->seat]))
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
	else if (command == &command_rules)
		consider_topics(&c, ctx);
	else if (command == &command_me)
		consider_preferences(&c, &ctx->narrator);
	else if (command == &command_join)
		consider_nouns(&c, &ctx->narrator, "colour", colour_names, COLOURS);
	else if (command == &command_bot)
		consider_nouns(&c, &ctx->narrator, "level", level_names + LEVEL_EASY,
		               LEVELS - LEVEL_EASY);
	return c.count;
}
