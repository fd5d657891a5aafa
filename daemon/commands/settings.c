/* `!settings`, `!set` and `!unset`: a channel's own defaults. */
#include <string.h>

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/sitting/channel.h"
#include "storage/channels.h"

static const char *const origin_keys[] = {
	[FROM_DEFAULT] = "settings.from.default",
	[FROM_CONFIG] = "settings.from.config",
	[FROM_CHANNEL_CONFIG] = "settings.from.channel_config",
	[FROM_SET] = "settings.from.set",
	[FROM_NEW] = "settings.from.new",
};

static bool run_settings(struct sitting *s, const char *args)
{
	const struct settings *settings = &s->settings;
	const struct voice *v = &s->voice;
	char value[OPTION_TEXT];
	int shown = 0;

	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		bool locked = settings->locked[o - option_table];

		if (option_is_default(&settings->options, o) && !locked)
			continue;
		if (shown++ == 0)
			reply(s, "settings.heading");
		reply(s, locked ? "settings.row.locked" : "settings.row", TEXT("option", o->name),
		      QUOTED("value", option_format(&settings->options, o, value)),
		      PHRASE("origin",
		             phrase(v, origin_keys[settings->origins[o - option_table]])));
	}
	if (shown == 0)
		reply(s, "settings.all_default");
	if (table_is_open(s->table)) {
		struct list *rules = house_rules(v, &s->table->options);

		reply(s, list_length(rules) > 0 ? "settings.this_game" : "settings.this_game.plain",
		      TEXT("game", noun(v, "game", v->rules->name)),
		      PHRASE("rules", list_commas(rules)));
	}
	reply(s, "settings.how");
	return true;
}

const struct command command_settings = {
	.name = "settings",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_settings,
};

static void tell_change(struct sitting *s, struct list *changes)
{
	s->settings = channel_settings(s->venue, s->channel, s->line->parent);
	sitting_refresh(s);
	say_line(&s->voice, s->public, "settings.changed", PHRASE("options", list_and(changes)));
	if (table_is_open(s->table))
		announce(s, "settings.from_next_game");
}

static void list_option(struct sitting *s, struct list *list, const struct options *options,
                        const struct option *o)
{
	char value[OPTION_TEXT];

	list_add(list, "option.pair", TEXT("option", o->name),
	         QUOTED("value", option_format(options, o, value)));
}

static bool run_set(struct sitting *s, const char *args)
{
	size_t length = strcspn(args, " =");
	g_autofree char *name = g_strndup(args, length);
	g_autofree char *value = g_strdup(args + length + strspn(args + length, " ="));
	struct settings changed = s->settings;
	struct list *changes = list_new(&s->voice);
	const struct option *option;
	char text[OPTION_TEXT];

	if (!*name)
		return refuse_usage(s);
	memset(changed.origins, 0, sizeof changed.origins);
	if (g_str_equal(name, "preset")
	            ? !apply_preset(s, &changed, without_full_stop(value), FROM_SET)
	            : !read_option(s, name, &option) ||
	                      !apply_option(s, &changed, option, value, FROM_SET))
		return false;
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		if (changed.origins[o - option_table] != FROM_SET)
			continue;
		store_set_option(s->venue->store, s->venue->platform, s->channel, o->name,
		                 option_format(&changed.options, o, text));
		list_option(s, changes, &changed.options, o);
	}
	if (list_length(changes) == 0)
		return refuse(s, "option.preset_locked");
	tell_change(s, changes);
	return true;
}

const struct command command_set = {
	.name = "set",
	.usage = "OPTION VALUE",
	.example = "points 12",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_MODERATOR,
	.run = run_set,
};

static bool run_unset(struct sitting *s, const char *args)
{
	g_autofree char *name = without_full_stop(g_strdup(args));
	struct list *changes = list_new(&s->voice);
	const struct option *option;

	if (!*name)
		return refuse_usage(s);
	if (!read_option(s, name, &option))
		return false;
	store_set_option(s->venue->store, s->venue->platform, s->channel, option->name, NULL);
	struct settings now = channel_settings(s->venue, s->channel, s->line->parent);

	list_option(s, changes, &now.options, option);
	tell_change(s, changes);
	return true;
}

const struct command command_unset = {
	.name = "unset",
	.usage = "OPTION",
	.example = "points",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_MODERATOR,
	.run = run_unset,
};
