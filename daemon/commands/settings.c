/* `!settings`, `!set` and `!unset`: a channel's own defaults. */
#include <string.h>

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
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

/* Splits "NAME VALUE", "NAME to VALUE" or "NAME=VALUE". The sitting owns both. */
static char *split_setting(struct sitting *s, const char *args, char **value)
{
	size_t length = strcspn(args, " =");

	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		const char *spaced = g_strdelimit(keep(&s->voice, g_strdup(o->name)), "-", ' ');

		if (strchr(spaced, ' ') && g_str_has_prefix(args, spaced))
			length = strlen(spaced); /* "hand limit" */
	}
	const char *rest = args + length + strspn(args + length, " =");

	*value = keep(&s->voice, g_strdup(g_str_has_prefix(rest, "to ") ? rest + 3 : rest));
	return without_full_stop(g_strdelimit(keep(&s->voice, g_strndup(args, length)), " ", '-'));
}

/* Stores the options that `changed` marks as FROM_SET, or else forgets them. */
static bool change_settings(struct sitting *s, const struct settings *changed, bool forget)
{
	struct list *changes = list_new(&s->voice);
	char value[OPTION_TEXT];

	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		if (changed->origins[o - option_table] != FROM_SET)
			continue;
		store_set_option(s->venue->store, s->venue->platform, s->channel, o->name,
		                 forget ? NULL : option_format(&changed->options, o, value));
		s->settings = channel_settings(s->venue, s->channel, s->line->parent);
		list_add(changes, "option.pair", TEXT("option", o->name),
		         QUOTED("value", option_format(&s->settings.options, o, value)));
	}
	if (list_length(changes) == 0)
		return refuse(s, "option.preset_locked");
	sitting_refresh(s);
	say_line(&s->voice, s->public, "settings.changed", PHRASE("options", list_and(changes)));
	if (table_is_open(s->table))
		announce(s, "settings.from_next_game");
	return true;
}

static bool set_or_unset(struct sitting *s, const char *args, bool forget)
{
	char *value, *name = split_setting(s, args, &value);
	struct settings changed = s->settings;
	const struct option *option;

	memset(changed.origins, 0, sizeof changed.origins);
	if (!*name)
		return refuse_usage(s);
	if (g_str_equal(name, "preset"))
		return apply_preset(s, &changed, without_full_stop(value), FROM_SET) &&
		       change_settings(s, &changed, forget);
	if (!read_option(s, name, &option))
		return false;
	changed.origins[option - option_table] = FROM_SET;
	return (forget || apply_option(s, &changed, option, value, FROM_SET)) &&
	       change_settings(s, &changed, forget);
}

static bool run_set(struct sitting *s, const char *args)
{
	return set_or_unset(s, args, false);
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
	return set_or_unset(s, args, true);
}

const struct command command_unset = {
	.name = "unset",
	.usage = "OPTION",
	.example = "points",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_MODERATOR,
	.run = run_unset,
};
