#include "daemon/play/channel.h"

#include "storage/channels.h"

/* What was set before the operator locked an option stays stored, but no longer counts. */
static void apply_stored(void *arg, const char *name, const char *value)
{
	struct settings *settings = arg;
	const struct option *option = option_find(&settings->options, name);
	struct error err;

	if (option && !settings->locked[option_index(&settings->options, option)] &&
	    option_set(&settings->options, option, value, &err))
		settings->origins[option_index(&settings->options, option)] = FROM_SET;
}

struct settings channel_settings(const struct environment *env, const char *channel,
                                 const char *parent)
{
	struct settings settings = config_settings(env->config, channel ? channel : "", parent);

	if (parent)
		store_each_option(env->store, env->platform, parent, apply_stored, &settings);
	if (channel)
		store_each_option(env->store, env->platform, channel, apply_stored, &settings);
	return settings;
}

struct options with_locked_options(const struct settings *settings, struct options options)
{
	char value[OPTION_TEXT];
	struct error err;

	FOR_EACH_OPTION(o, &options) {
		if (settings->locked[option_index(&settings->options, o)])
			option_set(&options, o, option_format(&settings->options, o, value), &err);
	}
	return options;
}

void follow_channel_prefix(struct table *t, const struct settings *settings)
{
	if (table_is_open(t) && t->follows_prefix)
		g_strlcpy(t->options.prefix, settings->options.prefix, sizeof t->options.prefix);
}

struct list *house_rules(const struct narrator *n, const struct options *options)
{
	struct list *list = list_new(n);
	char value[OPTION_TEXT];

	FOR_EACH_OPTION(o, options) {
		if (!option_is_default(options, o) && !g_str_equal(o->name, "rules") &&
		    !g_str_equal(o->name, "threads"))
			list_add(list, "option.pair", TEXT("option", o->name),
			         QUOTED("value", option_format(options, o, value)));
	}
	return list;
}
