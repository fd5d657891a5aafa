#include "daemon/play/channel.h"

#include "storage/channels.h"

/* What was set before the operator locked an option stays stored, but no longer counts. */
static void apply_stored(void *arg, const char *name, const char *value)
{
	struct settings *settings = arg;
	const struct option *option = option_find(&settings->options, name);
	struct error err;

	if (option &&
	    settings->locked[option_index(&settings->options, option)] != LOCKED_BY_OPERATOR &&
	    option_set(&settings->options, option, value, &err))
		settings->origins[option_index(&settings->options, option)] = FROM_SET;
}

static void apply_lock(void *arg, const char *name, bool locked)
{
	struct settings *settings = arg;

	FOR_EACH_OPTION(o, &settings->options) {
		enum lock *lock = &settings->locked[option_index(&settings->options, o)];

		if ((!name || g_str_equal(name, o->name)) && *lock != LOCKED_BY_OPERATOR)
			*lock = locked ? LOCKED_BY_MODERATOR : UNLOCKED;
	}
}

static void apply_channel(const struct environment *env, const char *channel,
                          struct settings *settings)
{
	store_each_option(env->store, env->platform, channel, apply_stored, settings);
	store_each_lock(env->store, env->platform, channel, apply_lock, settings);
}

struct settings channel_settings(const struct context *ctx)
{
	struct settings settings =
		config_settings(ctx->env->config, ctx->channel ? ctx->channel : "", ctx->parent);

	if (ctx->parent)
		apply_channel(ctx->env, ctx->parent, &settings);
	if (ctx->channel)
		apply_channel(ctx->env, ctx->channel, &settings);
	return settings;
}

struct options channel_rules(const struct context *ctx, const struct ruleset *rules)
{
	struct options options = ctx->settings.options;

	options.rules = rules;
	options_drop_unfit(&options);
	return options;
}

struct options with_locked_options(const struct settings *settings, struct options options,
                                   enum lock least)
{
	FOR_EACH_OPTION(o, &options) {
		if (settings->locked[option_index(&settings->options, o)] >= least)
			option_copy(&options, o, &settings->options);
	}
	return options;
}

void tell_overridden(struct context *ctx, const struct options *wanted, const struct options *kept)
{
	const struct narrator *n = &ctx->narrator;
	struct list *overridden = list_new(n);

	FOR_EACH_OPTION(o, kept) {
		if (ctx->settings.locked[option_index(kept, o)] && !option_is_same(wanted, kept, o))
			list_add(overridden, "lock.instead",
			         PHRASE("kept", option_pair(n, kept, o)),
			         PHRASE("wanted", option_pair(n, wanted, o)));
	}
	if (list_length(overridden) > 0)
		say_line(n, ctx->public, "lock.overrides", PHRASE("options", list_and(overridden)));
}

void follow_channel_prefix(struct table *t, const struct settings *settings)
{
	if (table_is_open(t) && t->follows_prefix)
		g_strlcpy(t->options.prefix, settings->options.prefix, sizeof t->options.prefix);
}

struct post *option_pair(const struct narrator *n, const struct options *options,
                         const struct option *option)
{
	char value[OPTION_TEXT];

	return phrase(n, "option.pair", TEXT("option", option->name),
	              QUOTED("value", option_format(options, option, value)));
}

struct list *house_rules(const struct narrator *n, const struct options *options)
{
	struct list *list = list_new(n);

	FOR_EACH_OPTION(o, options) {
		if (!option_is_default(options, o) && !g_str_equal(o->name, "rules") &&
		    !g_str_equal(o->name, "threads"))
			list_add_post(list, option_pair(n, options, o));
	}
	return list;
}
