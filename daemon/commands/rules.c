#include "daemon/commands/rules.h"

#include "base/array.h"
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/text/word_lists.h"

/* After the topic comes "rules.TOPIC.OPTION.VALUE" for each option that has such a sentence. */
static void tell_topic(struct context *ctx, const char *topic, const struct options *options)
{
	const struct narrator *n = &ctx->narrator;
	const char *key = key_of(n, "rules", topic);
	char value[OPTION_TEXT];

	reply(ctx, key, NUMBER("points", options->points ? options->points : n->rules->points));
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		const char *remark =
			version_of(n, key_of(n, key, o->name), option_format(options, o, value));

		if (narrator_find(n, remark))
			say(n, reply_item(ctx)->post, remark, TEXT("value", value));
	}
}

static void tell_option(struct context *ctx, const struct option *o, const struct options *options)
{
	char value[OPTION_TEXT], values[128];

	reply(ctx, "rules.option", TEXT("option", o->name), TEXT("help", o->help),
	      TEXT("values", option_values(o, values)),
	      QUOTED("value", option_format(options, o, value)));
}

static struct options options_here(const struct context *ctx)
{
	struct options options =
		table_is_open(ctx->table) ? ctx->table->options : ctx->settings.options;

	options_drop_unfit(&options);
	return options;
}

char **rule_topics(const struct narrator *n)
{
	return g_strsplit(narrator_find(n, "rules.topics"), " ", -1);
}

/* Someone may want to know of a game before opening a table for it. */
static bool tell_other_game(struct context *ctx, const char *name)
{
	int index = word_index(ruleset_names, g_strv_length((char **)ruleset_names), name);
	struct narrator n = ctx->narrator;

	if (index < 0)
		return false;
	n.rules = rulesets[index];
	say_line(&n, reply_item(ctx)->post, "rules.overview", NUMBER("points", n.rules->points));
	reply(ctx, "rules.other_game", TEXT("rules", name));
	return true;
}

bool tell_rule(struct context *ctx, const char *text)
{
	struct options options = options_here(ctx);
	g_auto(GStrv) topics = rule_topics(&ctx->narrator);
	g_autofree char *asked = without_full_stop(g_strdelimit(g_strdup(text), " ", '-'));
	const struct option *option = option_find(asked);
	unsigned matches = match_names(ctx->narrator.rules, token_next_solid(&text).text,
	                               (const char **)topics, g_strv_length(topics));
	bool is_topic = __builtin_popcount(matches) == 1;

	if (is_topic)
		tell_topic(ctx, topics[g_bit_nth_lsf(matches, -1)], &options);
	if (option)
		tell_option(ctx, option, &options);
	return is_topic || option || tell_other_game(ctx, asked);
}

static bool run_rules(struct context *ctx, const char *args)
{
	struct options options = options_here(ctx);
	g_auto(GStrv) topics = rule_topics(&ctx->narrator);
	struct list *names = list_new(&ctx->narrator);

	for (char **topic = topics; *topic; topic++)
		list_add(names, "as_is", TEXT("it", *topic));
	if (!text_is_blank(args))
		return tell_rule(ctx, args) ||
		       refuse(ctx, "rules.unknown_topic", PHRASE("topics", list_commas(names)));
	tell_topic(ctx, "overview", &options);
	reply(ctx, "rules.more", PHRASE("topics", list_commas(names)));
	return true;
}

const struct command command_rules = {
	.name = "rules",
	.group = GROUP_LOOKING,
	.run = run_rules,
};
