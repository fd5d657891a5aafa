#include "daemon/commands/rules.h"

#include "base/array.h"
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/play/next.h"
#include "daemon/play/table_map.h"
#include "daemon/text/word_lists.h"

/* After the topic comes "rules.TOPIC.OPTION.VALUE" for each option that has such a sentence. */
static void tell_topic(struct context *ctx, const char *topic, const struct options *options)
{
	const struct narrator *n = &ctx->narrator;
	const char *key = key_of(n, "rules", topic);
	char value[OPTION_TEXT];

	reply(ctx, key, NUMBER("points", points_for(ctx, options)));
	FOR_EACH_OPTION(o, &ctx->settings.options) {
		const char *remark =
			version_of(n, key_of(n, key, o->name), option_format(options, o, value));

		if (narrator_find(n, remark))
			say(n, reply_item(ctx)->post, remark, TEXT("value", value));
	}
}

static bool option_applies(const struct option *o, const struct ruleset *rules)
{
	return !option_is_variant(o) || g_strv_contains(rules->options, o->name);
}

static void tell_option(struct context *ctx, const struct option *o, const struct options *options)
{
	const struct narrator *n = &ctx->narrator;
	char value[OPTION_TEXT];

	if (!option_applies(o, ctx->narrator.rules)) {
		reply(ctx, "rules.option.unfit", TEXT("option", o->name),
		      TEXT("game", noun(&ctx->narrator, "game", ctx->narrator.rules->name)));
		return;
	}
	reply(ctx, "rules.option", TEXT("option", o->name),
	      PHRASE("help", phrase(n, key_of(n, "option.help", o->name))),
	      PHRASE("values", option_values(n, options, o)),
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
	g_autofree char *all = g_strjoin(" ", narrator_find(n, "rules.topics"),
	                                 narrator_find(n, "rules.picture_topics"), NULL);

	return g_strsplit(all, " ", -1);
}

/* The topics that the sentence `key` lists, from the one at `first` on. */
static struct post *list_topics(const struct narrator *n, const char *key, int first)
{
	g_auto(GStrv) topics = g_strsplit(narrator_find(n, key), " ", -1);
	struct list *names = list_new(n);

	for (char **topic = topics + first; *topic; topic++)
		list_add(names, "as_is", TEXT("it", *topic));
	return list_commas(names);
}

/* Where there is a board to show, it comes with captions. */
static void add_picture(struct context *ctx)
{
	struct outbox_item *item = reply_item(ctx);

	reply(ctx, "rules.picture.more",
	      PHRASE("topics", list_topics(&ctx->narrator, "rules.picture_topics", 1)));
	if (!table_has_game(ctx->table))
		return;
	show_board(ctx, item, NULL);
	item->scene->explained = true;
}

static const char *topic_named(const struct narrator *n, char *const topics[], const char *word)
{
	unsigned matches = match_names(n->rules, word, (const char *const *)topics,
	                               g_strv_length((char **)topics));

	return __builtin_popcount(matches) == 1 ? topics[g_bit_nth_lsf(matches, -1)] : NULL;
}

/* The first that a question names, as in "what are the red numbers". NULL if there is none. */
static const char *find_topic(const struct narrator *n, char *const topics[], const char *text)
{
	const char *topic = NULL;

	while (!topic && !text_is_blank(text)) {
		skip_words(&text, narrator_find(n, "words.in_questions"));
		topic = topic_named(n, topics, token_next_solid(&text).text);
	}
	return topic;
}

/* Someone may want to know of a game before opening a table for it. */
static bool tell_other_game(struct context *ctx, const char *name)
{
	const struct ruleset *const *rules = ctx->env->rulesets;
	struct narrator n = ctx->narrator;

	while (*rules && !g_str_equal(name, (*rules)->name))
		rules++;
	if (!*rules)
		return false;
	n.rules = *rules;
	say_line(&n, reply_item(ctx)->post, "rules.overview", NUMBER("points", n.rules->points));
	reply(ctx, "rules.other_game", TEXT("rules", name));
	return true;
}

bool tell_rule(struct context *ctx, const char *text)
{
	struct options options = options_here(ctx);
	g_auto(GStrv) topics = rule_topics(&ctx->narrator);
	g_autofree char *asked = without_full_stop(g_strdelimit(g_strdup(text), " ", '-'));
	const struct option *option = option_find(&ctx->settings.options, asked);
	const char *topic = topic_named(&ctx->narrator, topics, asked);

	if (!topic && ctx->narrator.ui->tell_rule &&
	    ctx->narrator.ui->tell_rule(&ctx->narrator, reply_item(ctx)->post, text))
		return true;
	if (!topic)
		topic = find_topic(&ctx->narrator, topics, text);
	if (topic)
		tell_topic(ctx, topic, &options);
	if (g_strcmp0(topic, "picture") == 0)
		add_picture(ctx);
	if (option && (!topic || option_applies(option, ctx->narrator.rules)))
		tell_option(ctx, option, &options);
	return topic || option || tell_other_game(ctx, asked);
}

static bool run_rules(struct context *ctx, const char *args)
{
	struct options options = options_here(ctx);
	struct post *topics = list_topics(&ctx->narrator, "rules.topics", 0);

	if (!text_is_blank(args))
		return tell_rule(ctx, args) ||
		       refuse(ctx, "rules.unknown_topic", PHRASE("topics", topics));
	tell_topic(ctx, "overview", &options);
	reply(ctx, "rules.more", PHRASE("topics", topics));
	return true;
}

const struct command command_rules = {
	.name = "rules",
	.group = GROUP_LOOKING,
	.run = run_rules,
};
