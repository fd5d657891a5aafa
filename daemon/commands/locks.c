/* `!lock` and `!unlock`: whether one game may vary the channel's options. */
#include "daemon/commands/locks.h"

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
#include "daemon/text/word_lists.h"
#include "storage/channels.h"

static enum lock lock_of(const struct context *ctx, const struct option *option)
{
	return ctx->settings.locked[option_index(&ctx->settings.options, option)];
}

/* It names the shorter list: what is locked, or what is free. */
bool tell_locks(const struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	struct list *locked = list_new(n), *open = list_new(n);

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (lock_of(ctx, o) == LOCKED_BY_MODERATOR)
			list_add_post(locked, option_pair(n, &ctx->settings.options, o));
		else if (lock_of(ctx, o) == UNLOCKED)
			list_add(open, "option.word", TEXT("word", o->name));
	}
	if (list_length(locked) == 0)
		return false;
	if (list_length(open) == 0)
		say_line(n, post, "lock.all");
	else if (list_length(open) < list_length(locked))
		say_line(n, post, "lock.all_but", PHRASE("options", list_and(open)));
	else
		say_line(n, post, "lock.some", PHRASE("options", list_and(locked)));
	return true;
}

static bool change_lock(struct context *ctx, const char *name, bool locked)
{
	const struct option *option = NULL;

	if (!is_listed(ctx->narrator.rules, name, "words.all_options") &&
	    !read_option(ctx, name, &option))
		return false;
	if (option && lock_of(ctx, option) == LOCKED_BY_OPERATOR)
		return refuse(ctx, "lock.operators",
		              PHRASE("option",
		                     option_pair(&ctx->narrator, &ctx->settings.options, option)));
	store_set_lock(ctx->env->store, ctx->env->platform, ctx->channel,
	               option ? option->name : NULL, locked);
	return true;
}

static void tell_operators_locks(struct context *ctx)
{
	struct list *names = list_new(&ctx->narrator);

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (lock_of(ctx, o) == LOCKED_BY_OPERATOR)
			list_add(names, "option.word", TEXT("word", o->name));
	}
	if (list_length(names) > 0)
		announce(ctx, "lock.operators_stay", PHRASE("options", list_and(names)));
}

static bool lock_or_unlock(struct context *ctx, const char *args, bool locked)
{
	char *all = without_full_stop(arena_own(&ctx->narrator, g_strdup(args)));
	/* "hand limit" is one option, and "points timer" two. */
	g_auto(GStrv) names =
		g_strsplit_set(all, option_find(&ctx->settings.options, all) ? "," : " ,", -1);

	if (text_is_blank(args))
		return refuse_usage(ctx);
	for (char **name = names; *name; name++) {
		if (**name && !is_listed(ctx->narrator.rules, *name, "words.and") &&
		    !change_lock(ctx, *name, locked))
			return false;
	}
	ctx->settings = channel_settings(ctx);
	if (!tell_locks(ctx, ctx->public))
		say_line(&ctx->narrator, ctx->public, "lock.none");
	tell_operators_locks(ctx);
	if (locked && table_is_open(ctx->table))
		announce(ctx, "settings.from_next_game");
	return true;
}

static bool run_lock(struct context *ctx, const char *args)
{
	return lock_or_unlock(ctx, args, true);
}

const struct command command_lock = {
	.name = "lock",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_MODERATOR,
	.run = run_lock,
};

static bool run_unlock(struct context *ctx, const char *args)
{
	return lock_or_unlock(ctx, args, false);
}

const struct command command_unlock = {
	.name = "unlock",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_MODERATOR,
	.run = run_unlock,
};
