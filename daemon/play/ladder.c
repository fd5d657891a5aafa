#include "daemon/play/ladder.h"

#include "daemon/play/channel.h"
#include "engine/option_types.h"

struct ladder own_ladder(const struct context *ctx)
{
	return (struct ladder){ ctx->env->platform, ctx->home, "" };
}

struct ladder named_ladder(const struct context *ctx)
{
	const char *name = ctx->settings.options.ladder;

	return *name ? (struct ladder){ ctx->env->platform, "", name } : own_ladder(ctx);
}

enum ladder_role role_on_ladder(const struct context *ctx)
{
	struct ladder ladder = named_ladder(ctx);

	if (!*ladder.name ||
	    g_str_equal(
		    ladder.name,
		    config_settings(ctx->env->config, ctx->channel, ctx->parent).options.ladder))
		return LADDER_KEEPER;
	return store_ladder_role(ctx->env->store, &ladder, ctx->home);
}

struct ladder ladder_in_force(const struct context *ctx)
{
	return role_on_ladder(ctx) >= LADDER_GUEST ? named_ladder(ctx) : own_ladder(ctx);
}

struct scoreboard main_board(const struct context *ctx)
{
	struct ladder ladder = ladder_in_force(ctx);

	return (struct scoreboard){ ladder, store_season(ctx->env->store, &ladder), "" };
}

static void apply_for_ladder(struct context *ctx, const struct ladder *ladder)
{
	bool is_taken = store_has_ladder(ctx->env->store, ladder) ||
	                config_has_ladder(ctx->env->config, ladder->name);
	char name[NAME_BYTES];

	name_clean(name, ctx->line->channel_name ? ctx->line->channel_name : ctx->home);
	store_set_ladder_member(
		ctx->env->store, ladder,
		&(struct ladder_member){ .channel = (char *)ctx->home,
	                                 .channel_name = name,
	                                 .role = is_taken ? LADDER_ASKING : LADDER_KEEPER });
}

void enter_ladder(struct context *ctx)
{
	static const char *const keys[] = {
		[LADDER_ASKING] = "ladder.asking",
		[LADDER_GUEST] = "ladder.guest",
		[LADDER_KEEPER] = "ladder.keeper",
	};
	struct ladder ladder = named_ladder(ctx);

	if (role_on_ladder(ctx) == LADDER_STRANGER)
		apply_for_ladder(ctx, &ladder);
	const char *key = keys[role_on_ladder(ctx)];

	if (*ladder.name && key)
		say_line(&ctx->narrator, ctx->public, key, QUOTED("ladder", ladder.name));
}

/* In a game that is always played on some map, choosing one is part of it. */
static bool matters(const struct options *options, const struct option *option)
{
	return option_is_variant(option) && !option->keeps_rating &&
	       !(option->type == &option_map && options->rules->usual_map);
}

/* The table's options that matter and are not the channel's. */
static struct list *departures(const struct context *ctx)
{
	const struct options *options = &ctx->table->options;
	struct options usual = channel_rules(ctx, options->rules);
	struct list *list = list_new(&ctx->narrator);

	FOR_EACH_OPTION(o, options) {
		if (matters(options, o) && !option_is_same(options, &usual, o))
			list_add_post(list, option_pair(&ctx->narrator, options, o));
	}
	return list;
}

static bool has_rules_of_its_own(const struct settings *settings)
{
	FOR_EACH_OPTION(o, &settings->options) {
		int index = option_index(&settings->options, o);

		if (matters(&settings->options, o) &&
		    (settings->origins[index] != FROM_DEFAULT || settings->locked[index]))
			return true;
	}
	return *settings->options.ladder;
}

void judge_rules(struct context *ctx)
{
	struct table *t = ctx->table;

	g_strlcpy(t->options.ladder, ladder_in_force(ctx).name, sizeof t->options.ladder);
	if (!t->options.rated)
		t->counting = COUNTS_NOT;
	else if (list_length(departures(ctx)) == 0)
		t->counting = COUNTS_RATED;
	else
		t->counting = has_rules_of_its_own(&ctx->settings) ? COUNTS_NOT : COUNTS_UNRATED;
}

void tell_if_unrated(struct context *ctx)
{
	struct list *options = departures(ctx);

	if (ctx->table->counting == COUNTS_RATED)
		return;
	announce(ctx,
	         ctx->table->options.rated && list_length(options) > 0 ? "unrated.departs"
	                                                               : "unrated",
	         PHRASE("options", list_and(options)));
}
