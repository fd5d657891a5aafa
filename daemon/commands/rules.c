#include "daemon/commands/rules.h"

#include "base/array.h"
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/tokens.h"

/* After the topic comes "rules.TOPIC.OPTION.VALUE" for each option that has such a sentence. */
static void tell_topic(struct sitting *s, const char *topic, const struct options *options)
{
	const struct voice *v = &s->voice;
	const char *key = key_of(v, "rules", topic);
	char value[OPTION_TEXT];

	reply(s, key, NUMBER("points", options->points ? options->points : v->rules->points));
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		const char *remark =
			version_of(v, key_of(v, key, o->name), option_format(options, o, value));

		if (voice_find(v, remark))
			say(v, reply_letter(s)->post, remark, TEXT("value", value));
	}
}

static void tell_option(struct sitting *s, const struct option *o, const struct options *options)
{
	char value[OPTION_TEXT], values[128];

	reply(s, "rules.option", TEXT("option", o->name), TEXT("help", o->help),
	      TEXT("values", option_values(o, values)),
	      QUOTED("value", option_format(options, o, value)));
}

static struct options options_here(const struct sitting *s)
{
	struct options options = table_is_open(s->table) ? s->table->options : s->settings.options;

	options_drop_unfit(&options);
	return options;
}

char **rule_topics(const struct voice *v)
{
	return g_strsplit(voice_find(v, "rules.topics"), " ", -1);
}

/* Someone may want to know of a game before opening a table for it. */
static bool tell_other_game(struct sitting *s, const char *name)
{
	int index = word_index(ruleset_names, g_strv_length((char **)ruleset_names), name);
	struct voice v = s->voice;

	if (index < 0)
		return false;
	v.rules = rulesets[index];
	say_line(&v, reply_letter(s)->post, "rules.overview", NUMBER("points", v.rules->points));
	reply(s, "rules.other_game", TEXT("rules", name));
	return true;
}

bool tell_rule(struct sitting *s, const char *text)
{
	struct options options = options_here(s);
	g_auto(GStrv) topics = rule_topics(&s->voice);
	g_autofree char *asked = without_full_stop(g_strdelimit(g_strdup(text), " ", '-'));
	const struct option *option = option_find(asked);
	unsigned matches = match_names(&s->voice, token_next_solid(&text).text,
	                               (const char **)topics, g_strv_length(topics));
	bool is_topic = __builtin_popcount(matches) == 1;

	if (is_topic)
		tell_topic(s, topics[g_bit_nth_lsf(matches, -1)], &options);
	if (option)
		tell_option(s, option, &options);
	return is_topic || option || tell_other_game(s, asked);
}

static bool run_rules(struct sitting *s, const char *args)
{
	struct options options = options_here(s);
	g_auto(GStrv) topics = rule_topics(&s->voice);
	struct list *names = list_new(&s->voice);

	for (char **topic = topics; *topic; topic++)
		list_add(names, "as_is", TEXT("it", *topic));
	if (!text_is_blank(args))
		return tell_rule(s, args) ||
		       refuse(s, "rules.unknown_topic", PHRASE("topics", list_commas(names)));
	tell_topic(s, "overview", &options);
	reply(s, "rules.more", PHRASE("topics", list_commas(names)));
	return true;
}

const struct command command_rules = {
	.name = "rules",
	.aliases = "rule",
	.usage = "[TOPIC]",
	.example = "robber",
	.fillers = "the about for of on",
	.group = GROUP_LOOKING,
	.run = run_rules,
};
