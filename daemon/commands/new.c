/* `!new` and `!rematch`: opening a lobby, and choosing its rules. */
#include <string.h>

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/dead_end.h"
#include "daemon/play/channel.h"
#include "daemon/play/opening.h"
#include "daemon/play/shelving.h"
#include "daemon/text/tokens.h"

static bool channel_is_free(struct context *ctx)
{
	if (!ctx->line->channel)
		return refuse(ctx, "need.channel");
	if (table_is_open(ctx->table) && is_deserted(ctx))
		return refuse(ctx, "new.deserted");
	if (table_is_open(ctx->table))
		return refuse(ctx, ctx->table->phase == PHASE_LOBBY ? "new.lobby_open"
		                                                    : "new.game_running");
	return may_take_a_seat(ctx);
}

static void tell_new_table(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	struct list *rules = house_rules(n, &ctx->table->options);

	say_line(n, ctx->public, "new.opened", SENDER(ctx, "player"),
	         TEXT("game", noun(n, "game", n->rules->name)));
	if (list_length(rules) > 0)
		announce(ctx, "start.house_rules", PHRASE("rules", list_commas(rules)));
	warn_of_dead_end(n, ctx->public, &ctx->table->options);
	tell_commitment(ctx);
	ctx->table->stamp++;
}

/* What was asked for in so many words, as opposed to through a preset or a setting. */
struct wishes {
	struct settings settings;
	bool named[MAX_OPTIONS];
};

/* An option that is named beats a preset, whichever comes first. */
static bool wish_for_preset(struct context *ctx, struct wishes *w, const char *name)
{
	struct settings before = w->settings;
	char value[OPTION_TEXT];

	if (!apply_preset(ctx, &w->settings, name, FROM_NEW))
		return false;
	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (w->named[option_index(&ctx->settings.options, o)])
			apply_option(ctx, &w->settings, o, option_format(&before.options, o, value),
			             FROM_NEW);
	}
	return true;
}

static bool wish_for(struct context *ctx, struct wishes *w, const char *name, const char *value)
{
	const struct option *option;
	char was[OPTION_TEXT], now[OPTION_TEXT];

	if (g_str_equal(name, "preset"))
		return wish_for_preset(ctx, w, value);
	if (!read_option(ctx, name, &option))
		return false;
	option_format(&w->settings.options, option, was);
	if (!apply_option(ctx, &w->settings, option, value, FROM_NEW))
		return false;
	option_format(&w->settings.options, option, now);
	if (w->named[option_index(&ctx->settings.options, option)] && !g_str_equal(was, now))
		return refuse(ctx, "new.named_twice", TEXT("option", option->name),
		              QUOTED("one", was), QUOTED("other", now));
	w->named[option_index(&ctx->settings.options, option)] = true;
	return true;
}

static bool wish_by_word(struct context *ctx, struct wishes *w, const char *word)
{
	struct list *known = list_new(&ctx->narrator);

	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
		if (g_str_equal(word, (*rules)->name))
			return wish_for(ctx, w, "rules", word);
		list_add(known, "option.word", TEXT("word", (*rules)->name));
	}
	if (config_preset(ctx->env->config, word))
		return wish_for(ctx, w, "preset", word);
	if (word_among(word, narrator_find(&ctx->narrator, "words.around_games")))
		return true;
	if (option_find(&ctx->settings.options, word))
		return refuse(ctx, "option.needs_value",
		              TEXT("option", option_find(&ctx->settings.options, word)->name));
	return refuse(ctx, "new.unknown_word", QUOTED("word", word),
	              PHRASE("games", list_and(known)),
	              PHRASE("presets", list_and(preset_names(ctx))));
}

/* Reads the next word, and the value if it is an option's name. Both are the context's. */
static const char *next_argument(struct context *ctx, const char **args, const char **value)
{
	*args += strspn(*args, " ,");
	size_t length = strcspn(*args, " ,=:");
	char *word = arena_own(&ctx->narrator, g_strndup(*args, length));

	*args += length + strspn(*args + length, " ");
	*value = NULL;
	bool has_sign = **args == '=' || **args == ':';

	if (has_sign || (**args && **args != ',' && option_find(&ctx->settings.options, word))) {
		*args += has_sign + strspn(*args + has_sign, " ");
		length = **args ? 1 + strcspn(*args + 1, " ,") : 0;
		*value = arena_own(&ctx->narrator, g_strndup(*args, length));
		*args += length;
	}
	return without_full_stop(word);
}

static bool read_wishes(struct context *ctx, const char *args, struct wishes *w)
{
	while (*args) {
		const char *value, *word = next_argument(ctx, &args, &value);

		if (value ? !wish_for(ctx, w, word, value)
		          : !text_is_blank(word) && !wish_by_word(ctx, w, word))
			return false;
	}
	return true;
}

static bool wishes_fit(struct context *ctx, const struct wishes *w, struct post *notes)
{
	const struct options *options = &w->settings.options;
	const char *game = noun(&ctx->narrator, "game", options_ruleset(options)->name);
	char value[OPTION_TEXT];

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (!w->named[option_index(&ctx->settings.options, o)] || option_fits(options, o))
			continue;
		if (o == option_find(&ctx->settings.options, "points") &&
		    options_ruleset(options)->max_points > 0)
			return refuse_value(ctx, o);
		struct post *pair = phrase(&ctx->narrator, "option.pair", TEXT("option", o->name),
		                           QUOTED("value", option_format(options, o, value)));

		if (w->named[option_index(&ctx->settings.options,
		                          option_find(&ctx->settings.options, "rules"))])
			return refuse(ctx, "new.unfit", PHRASE("option", pair), TEXT("game", game));
		say_line(&ctx->narrator, notes, "new.unfit.ignored", PHRASE("option", pair),
		         TEXT("game", game));
	}
	return true;
}

static bool run_new(struct context *ctx, const char *args)
{
	struct wishes wishes = { ctx->settings };
	struct post *notes = arena_post(&ctx->narrator);

	if (!channel_is_free(ctx) || !read_wishes(ctx, args, &wishes) ||
	    !wishes_fit(ctx, &wishes, notes))
		return false;
	say_post(ctx->public, notes);
	open_lobby(ctx, &wishes.settings.options);
	seat_sender(ctx);
	tell_new_table(ctx);
	return true;
}

const struct command command_new = {
	.name = "new",
	.group = GROUP_STARTING,
	.run = run_new,
};

static bool run_rematch(struct context *ctx, const char *args)
{
	if (!channel_is_free(ctx))
		return false;
	if (!context_load_last_game(ctx))
		return refuse(ctx, "rematch.no_game");
	struct roster old = ctx->table->roster;
	struct options options = with_locked_options(&ctx->settings, ctx->table->options);
	int own = ctx->seat;
	bool played =
		own != NO_SEAT && (old.seats[own].presence != KICKED || old.seats[own].resigned);

	open_lobby(ctx, &options);
	seat_sender(ctx);
	if (own != NO_SEAT)
		roster_give_colour(&ctx->table->roster, ctx->seat, old.seats[own].colour);
	/* Only someone who played with them may seat the other people. */
	for (int after = 0; after < old.count; after++) {
		const struct seat *seat = &old.seats[(own + 1 + after) % old.count];

		if (played || !seat->user[0])
			seat_again(ctx, seat, true);
	}
	tell_new_table(ctx);
	return true;
}

const struct command command_rematch = {
	.name = "rematch",
	.group = GROUP_STARTING,
	.run = run_rematch,
};
