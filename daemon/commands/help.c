/* `!help` and `!rules`: learning by playing. */
#include "daemon/commands/dispatch.h"
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/reading/cards.h"
#include "daemon/reading/tokens.h"

static void tell_what_to_do_now(struct sitting *s)
{
	const struct table *t = s->table;

	if (!table_is_open(t))
		reply(s, s->line->channel ? "help.now.no_table" : "help.now.private");
	else if (t->phase == PHASE_LOBBY)
		reply(s, s->seat == NO_SEAT ? "help.now.lobby" : "help.now.lobby.seated");
	else if (s->seat == NO_SEAT)
		reply(s, "help.now.watching");
	else if (!seat_is_person(&t->roster.seats[s->seat]))
		reply(s, "need.presence", SENDER(s, "player"));
	else if (t->paused)
		reply(s, "need.resume");
	else if (game_duty(&t->game, s->seat))
		reply(s, "help.now.duty", SENDER(s, "player"),
		      PHRASE("task", task_phrase(&s->voice, s->seat)));
	else
		reply(s, "help.now.off_turn", SEAT(s, "player", t->game.turn));
}

static void tell_group(struct sitting *s, enum group group)
{
	const struct voice *v = &s->voice;
	struct list *names = list_new(v);

	for (const struct command **c = commands_of(v); *c; c++) {
		if ((*c)->group == group)
			list_add(names, "as_is", TEXT("it", (*c)->name));
	}
	reply(s, "help.group", TEXT("group", noun(v, "group", group_names[group])),
	      PHRASE("commands", list_commas(names)));
}

static void tell_command(struct sitting *s, const struct command *c)
{
	const struct voice *v = &s->voice;

	reply(s, c->usage ? "help.usage" : "help.command", TEXT("command", c->name),
	      TEXT("usage", c->usage));
	reply(s, key_of(v, "help", c->name));
	if (c->usage)
		reply(s, "help.example", TEXT("command", c->name),
		      TEXT("example", command_example(v, c)));
}

static bool run_help(struct sitting *s, const char *args)
{
	if (text_is_blank(args)) {
		tell_what_to_do_now(s);
		for (int group = 0; group < GROUPS; group++)
			tell_group(s, group);
		reply(s, "help.more");
		return true;
	}
	const struct command *command = read_command(&s->voice, &args);

	if (!command) {
		const char *meant = nearest_command(s, args);

		return meant ? refuse(s, "help.misspelt", TEXT("command", meant))
		             : refuse(s, "usage.unknown");
	}
	tell_command(s, command);
	return true;
}

const struct command command_help = {
	.name = "help",
	.aliases = "commands",
	.usage = "[COMMAND]",
	.example = "offer",
	.group = GROUP_LOOKING,
	.run = run_help,
};

/* After the topic comes "rules.TOPIC.OPTION.VALUE" for each option where there is such a sentence.
 */
static void tell_topic(struct sitting *s, const char *topic, const struct options *options)
{
	const struct voice *v = &s->voice;
	const char *key = key_of(v, "rules", topic);
	char value[OPTION_TEXT];

	reply(s, key, NUMBER("points", options->points ? options->points : v->rules->points));
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		const char *for_option = key_of(v, key, o->name);
		const char *for_value = key_of(v, for_option, option_format(options, o, value));

		if (voice_find(v, for_value) || voice_find(v, for_option))
			say(v, reply_letter(s)->post,
			    voice_find(v, for_value) ? for_value : for_option,
			    TEXT("value", value));
	}
}

static void tell_option(struct sitting *s, const struct option *o, const struct options *options)
{
	char value[OPTION_TEXT], values[128];

	reply(s, "rules.option", TEXT("option", o->name), TEXT("help", o->help),
	      TEXT("values", option_values(o, values)),
	      QUOTED("value", option_format(options, o, value)));
}

static bool run_rules(struct sitting *s, const char *args)
{
	const struct voice *v = &s->voice;
	struct options options = s->table ? s->table->options : s->settings.options;
	g_auto(GStrv) topics = g_strsplit(voice_find(v, "rules.topics"), " ", -1);
	g_autofree char *asked = without_full_stop(g_strdup(args));
	unsigned matches = match_names(v, token_next_solid(&args).text, (const char **)topics,
	                               g_strv_length(topics));
	struct list *names = list_new(v);

	options_drop_unfit(&options);
	if (option_find(asked) && !g_strv_contains((const char **)topics, asked)) {
		tell_option(s, option_find(asked), &options);
		return true;
	}
	if (__builtin_popcount(matches) == 1) {
		tell_topic(s, topics[g_bit_nth_lsf(matches, -1)], &options);
		return true;
	}
	for (char **topic = topics; *topic; topic++)
		list_add(names, "as_is", TEXT("it", *topic));
	if (!text_is_blank(asked))
		return refuse(s, "rules.unknown_topic", PHRASE("topics", list_commas(names)));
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
