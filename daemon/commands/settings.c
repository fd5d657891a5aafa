/* `!settings`, `!set` and `!unset`: a channel's own defaults. */
#include <string.h>

#include "daemon/commands/locks.h"
#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
#include "daemon/play/ladder.h"
#include "storage/channels.h"

static const char *const origin_keys[] = {
	[FROM_DEFAULT] = "settings.from.default",
	[FROM_CONFIG] = "settings.from.config",
	[FROM_CHANNEL_CONFIG] = "settings.from.channel_config",
	[FROM_SET] = "settings.from.set",
	[FROM_NEW] = "settings.from.new",
};

static bool run_settings(struct context *ctx, const char *args)
{
	const struct settings *settings = &ctx->settings;
	const struct narrator *n = &ctx->narrator;
	char value[OPTION_TEXT];
	int shown = 0;

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		enum lock lock = settings->locked[option_index(&ctx->settings.options, o)];

		if (option_is_default(&settings->options, o) && lock != LOCKED_BY_OPERATOR)
			continue;
		if (shown++ == 0)
			reply(ctx, "settings.heading");
		reply(ctx, lock == LOCKED_BY_OPERATOR ? "settings.row.locked" : "settings.row",
		      TEXT("option", o->name),
		      QUOTED("value", option_format(&settings->options, o, value)),
		      PHRASE("origin", phrase(n, origin_keys[settings->origins[option_index(
							 &ctx->settings.options, o)]])));
	}
	if (shown == 0)
		reply(ctx, "settings.all_default");
	tell_locks(ctx, reply_item(ctx)->post);
	if (role_on_ladder(ctx) < LADDER_GUEST)
		reply(ctx, "ladder.not_admitted", QUOTED("ladder", settings->options.ladder));
	if (table_is_open(ctx->table)) {
		struct list *rules = house_rules(n, &ctx->table->options);

		reply(ctx,
		      list_length(rules) > 0 ? "settings.this_game" : "settings.this_game.plain",
		      TEXT("game", noun(n, "game", n->rules->name)),
		      PHRASE("rules", list_commas(rules)));
	}
	reply(ctx, "settings.how");
	return true;
}

const struct command command_settings = {
	.name = "settings",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_settings,
};

/* Splits "NAME VALUE", "NAME to VALUE" or "NAME=VALUE". The context owns both. */
static char *split_setting(struct context *ctx, const char *args, char **value)
{
	size_t length = strcspn(args, " =");

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		const char *spaced =
			g_strdelimit(arena_own(&ctx->narrator, g_strdup(o->name)), "-", ' ');

		if (strchr(spaced, ' ') && g_str_has_prefix(args, spaced))
			length = strlen(spaced); /* "hand limit" */
	}
	const char *rest = args + length + strspn(args + length, " =");

	*value = arena_own(&ctx->narrator,
	                   g_strdup(g_str_has_prefix(rest, "to ") ? rest + 3 : rest));
	return without_full_stop(
		g_strdelimit(arena_own(&ctx->narrator, g_strndup(args, length)), " ", '-'));
}

/* Stores the options that `changed` marks as FROM_SET, or else forgets them. */
static bool change_settings(struct context *ctx, const struct settings *changed, bool forget)
{
	struct list *changes = list_new(&ctx->narrator);
	bool changes_prefix = false, changes_ladder = false, changes_captions = false;
	char value[OPTION_TEXT];

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (changed->origins[option_index(&ctx->settings.options, o)] != FROM_SET)
			continue;
		changes_prefix |= g_str_equal(o->name, "prefix");
		changes_ladder |= g_str_equal(o->name, "ladder");
		changes_captions |= g_str_equal(o->name, "captions");
		store_set_option(ctx->env->store, ctx->env->platform, ctx->channel, o->name,
		                 forget ? NULL : option_format(&changed->options, o, value));
		ctx->settings = channel_settings(ctx);
		list_add(changes, "option.pair", TEXT("option", o->name),
		         QUOTED("value", option_format(&ctx->settings.options, o, value)));
	}
	if (list_length(changes) == 0)
		return refuse(ctx, "option.preset_locked");
	/* A clash with another bot has to be mended at once, so the open table takes a new prefix.
	 */
	if (ctx->table && changes_prefix) {
		ctx->table->follows_prefix = true;
		follow_channel_prefix(ctx->table, &ctx->settings);
	}
	if (table_is_open(ctx->table) && changes_captions)
		ctx->table->options.captions = ctx->settings.options.captions;
	context_refresh(ctx);
	say_line(&ctx->narrator, ctx->public, "settings.changed",
	         PHRASE("options", list_and(changes)));
	if (table_is_open(ctx->table) && changes_prefix)
		announce(ctx, "settings.prefix_at_once");
	if (table_is_open(ctx->table) &&
	    list_length(changes) > changes_prefix + changes_ladder + changes_captions)
		announce(ctx, "settings.from_next_game");
	if (changes_ladder)
		enter_ladder(ctx);
	return true;
}

static bool set_or_unset(struct context *ctx, const char *args, bool forget)
{
	char *value, *name = split_setting(ctx, args, &value);
	struct settings changed = ctx->settings;
	const struct option *option;

	memset(changed.origins, 0, sizeof changed.origins);
	if (!*name)
		return refuse_usage(ctx);
	if (g_str_equal(name, "preset"))
		return apply_preset(ctx, &changed, without_full_stop(value), FROM_SET) &&
		       change_settings(ctx, &changed, forget);
	if (!read_option(ctx, name, &option))
		return false;
	changed.origins[option_index(&ctx->settings.options, option)] = FROM_SET;
	return (forget || apply_option(ctx, &changed, option, value, FROM_SET)) &&
	       change_settings(ctx, &changed, forget);
}

static bool run_set(struct context *ctx, const char *args)
{
	return set_or_unset(ctx, args, false);
}

const struct command command_set = {
	.name = "set",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_MODERATOR,
	.run = run_set,
};

static bool run_unset(struct context *ctx, const char *args)
{
	return set_or_unset(ctx, args, true);
}

const struct command command_unset = {
	.name = "unset",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_MODERATOR,
	.run = run_unset,
};
