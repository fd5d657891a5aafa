#include "daemon/commands/game_choice.h"

#include <string.h>

#include "config/maps.h"
#include "daemon/commands/options.h"
#include "daemon/narration/map_text.h"
#include "daemon/play/channel.h"
#include "daemon/play/presets.h"
#include "daemon/play/table_map.h"
#include "daemon/text/word_lists.h"
#include "engine/option_types.h"

/* What was asked for in so many words, as opposed to through a preset or a setting. */
struct choice {
	struct settings settings;
	bool named[MAX_OPTIONS];
	int points; /* that were named, or 0 */
};

/* An option that is named beats a preset, whichever comes first. */
static bool choose_preset(struct context *ctx, struct choice *choice, const char *name)
{
	struct settings before = choice->settings;

	if (!apply_preset(ctx, &choice->settings, name, FROM_NEW))
		return false;
	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (choice->named[option_index(&ctx->settings.options, o)])
			option_copy(&choice->settings.options, o, &before.options);
	}
	return true;
}

static bool choose_option(struct context *ctx, struct choice *choice, const char *name,
                          const char *value)
{
	const struct option *option;
	char was[OPTION_TEXT], now[OPTION_TEXT];

	if (g_str_equal(name, "preset"))
		return choose_preset(ctx, choice, value);
	if (!read_option(ctx, name, &option))
		return false;
	option_format(&choice->settings.options, option, was);
	if (!apply_option(ctx, &choice->settings, option, value, FROM_NEW))
		return false;
	option_format(&choice->settings.options, option, now);
	if (choice->named[option_index(&ctx->settings.options, option)] && !g_str_equal(was, now))
		return refuse(ctx, "new.named_twice", TEXT("option", option->name),
		              QUOTED("one", was), QUOTED("other", now));
	choice->named[option_index(&ctx->settings.options, option)] = true;
	if (g_str_equal(option->name, "points"))
		choice->points = (int)g_ascii_strtoll(now, NULL, 10);
	return true;
}

static bool choose_by_word(struct context *ctx, struct choice *choice, const char *word)
{
	struct list *known = list_new(&ctx->narrator);

	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
		if (g_str_equal(word, (*rules)->name))
			return choose_option(ctx, choice, "rules", word);
		list_add(known, "option.word", TEXT("word", (*rules)->name));
	}
	if (preset_here(ctx, word))
		return choose_option(ctx, choice, "preset", word);
	if (config_map(ctx->env->config, word))
		return choose_option(ctx, choice, "map", word);
	if (word_among(word, narrator_find(&ctx->narrator, "words.around_games")))
		return true;
	if (option_find(&ctx->settings.options, word))
		return refuse(ctx, "option.needs_value",
		              TEXT("option", option_find(&ctx->settings.options, word)->name));
	return refuse(ctx, "new.unknown_word", QUOTED("word", word),
	              PHRASE("games", list_and(known)),
	              PHRASE("presets", list_and(preset_names(ctx))));
}

/* A game may have other names, in "GAME.called". Returns `args` with its own name in their place.
 */
static const char *without_other_name(const struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;

	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
		const char *rest = args;

		if (skip_any_phrase(&rest, catalogue_find(key_of(n, (*rules)->name, "called"))))
			return arena_own(n, g_strconcat((*rules)->name, rest, NULL));
	}
	return args;
}

/* "balanced dice" stands for "dice=deck": see "option.phrases" in the catalogue. */
static const char *without_phrase(const struct narrator *n, const char *args)
{
	g_auto(GStrv) rows = g_strsplit(narrator_find(n, "option.phrases"), "\n", -1);

	for (char **row = rows; *row; row++) {
		g_auto(GStrv) sides = g_strsplit(*row, " -> ", 2);
		const char *rest = args;

		if (skip_any_phrase(&rest, sides[0]) && strchr(" ,.=", *rest))
			return arena_own(n, g_strconcat(sides[1], rest, NULL));
	}
	return args;
}

static bool takes_value(const struct context *ctx, const struct option *option, const char *value)
{
	struct options trial = ctx->settings.options;
	struct error err;

	return option && option_set(&trial, option, value, &err) &&
	       (option->type != &option_map || !trial.map[0] ||
	        config_map(ctx->env->config, trial.map));
}

/* The next word, up to a space or a comma. The context owns it. */
static char *next_word(struct context *ctx, const char **args)
{
	*args += strspn(*args, " ");
	size_t length = strcspn(*args, " ,");

	*args += length;
	return without_full_stop(arena_own(&ctx->narrator, g_strndup(*args - length, length)));
}

/* Joins a unit to the number before it, if that makes a time: "2 minute". */
static const char *with_unit(struct context *ctx, const char *number, const char **args)
{
	const char *rest = *args, *unit = next_word(ctx, &rest);
	const char *joined = arena_own(&ctx->narrator, g_strconcat(number, unit, NULL));

	if (!*number || number[strspn(number, "0123456789")] || !g_ascii_isalpha(*unit) ||
	    !takes_value(ctx, option_find(&ctx->settings.options, "timer"), joined))
		return number;
	*args = rest;
	return joined;
}

/* Reads "12 points" or "no undo", but leaves "beginner board random" alone. NULL for anything else.
 */
static const char *read_value_then_name(struct context *ctx, const char **args, const char **value)
{
	const struct options *options = &ctx->settings.options;
	const char *rest = *args, *first = next_word(ctx, &rest);

	*value = is_listed(ctx->narrator.rules, first, "words.without")
	                 ? "off"
	                 : with_unit(ctx, first, &rest);
	const char *name = next_word(ctx, &rest), *ahead = rest, *next = next_word(ctx, &ahead);
	const struct option *option = option_find(options, name);

	bool is_number = g_ascii_isdigit(*first); /* a wrong one is refused by the option's name */

	if (option_find(options, first) || !option ||
	    (!is_number && !takes_value(ctx, option, *value)) || *next == '=' ||
	    (takes_value(ctx, option, next) && !option_find(options, next_word(ctx, &ahead))))
		return NULL;
	*args = rest;
	return name;
}

/* Reads the next word, and the value if it is an option's name. Both are the context's. */
static const char *next_argument(struct context *ctx, const char **args, const char **value)
{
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
		*value = with_unit(ctx, *value, args);
	}
	return without_full_stop(word);
}

static bool read_arguments(struct context *ctx, const char *args, struct choice *choice)
{
	while (*(args += strspn(args, " ,"))) {
		args = without_phrase(&ctx->narrator, without_other_name(ctx, args));
		const char *value, *word = read_value_then_name(ctx, &args, &value);

		if (!word)
			word = next_argument(ctx, &args, &value);
		if (value ? !choose_option(ctx, choice, word, value)
		          : !text_is_blank(word) && !choose_by_word(ctx, choice, word))
			return false;
	}
	return true;
}

static int index_of(const struct choice *choice, const char *name)
{
	return option_index(&choice->settings.options,
	                    option_find(&choice->settings.options, name));
}

/* A map brings its game with it, unless another game was asked for, or set more strongly. */
static bool match_game_to_map(struct context *ctx, struct choice *choice)
{
	struct options *options = &choice->settings.options;
	const struct map *map = config_map(ctx->env->config, options->map);
	const enum origin *origins = choice->settings.origins;
	int of_map = index_of(choice, "map"), of_rules = index_of(choice, "rules");

	if (!options->map[0] || (map && map_suits(map, options->rules)))
		return true;
	if (map && choice->named[of_map] && choice->named[of_rules])
		return refuse(ctx, "map.other_game", TEXT("map", map->name),
		              TEXT("game", noun(&ctx->narrator, "game", map->rules->name)));
	if (map && origins[of_map] > origins[of_rules])
		return choose_option(ctx, choice, "rules", map->rules->name);
	if (!map)
		say_line(&ctx->narrator, ctx->public, "map.gone.ignored",
		         TEXT("map", options->map));
	memset(options->map, 0, sizeof options->map);
	return true;
}

/* The house rules of a map that has just been chosen hold where nothing else was set. */
static bool adopt_map_options(struct context *ctx, struct choice *choice)
{
	struct settings *settings = &choice->settings;
	const struct map *map = config_map(ctx->env->config, settings->options.map);

	if (!map || (table_is_open(ctx->table) && !choice->named[index_of(choice, "map")]))
		return true;
	for (const struct map_option *o = map->options; o < map->options + map->option_count; o++) {
		int index = index_of(choice, o->name);

		if (settings->origins[index] == FROM_DEFAULT && !settings->locked[index] &&
		    !apply_option(ctx, settings, option_find(&settings->options, o->name), o->value,
		                  FROM_NEW))
			return false;
	}
	return true;
}

static bool map_takes_players(struct context *ctx, const struct options *options)
{
	const struct map *map = chosen_map(ctx, options);

	return !map || !options->players || map_size_for(map, options->players) ||
	       refuse(ctx, "maps.not_for", TEXT("map", map->name),
	              PHRASE("players", map_players(&ctx->narrator, map)));
}

static bool choice_fits(struct context *ctx, const struct choice *choice)
{
	const struct options *options = &choice->settings.options;
	const char *game = noun(&ctx->narrator, "game", options_ruleset(options)->name);
	char value[OPTION_TEXT];

	FOR_EACH_OPTION(o, &ctx->settings.options) {
		if (!choice->named[option_index(&ctx->settings.options, o)] ||
		    option_fits(options, o))
			continue;
		if (o == option_find(&ctx->settings.options, "points") &&
		    options_ruleset(options)->max_points > 0)
			return refuse_value(ctx, o);
		struct post *pair = phrase(&ctx->narrator, "option.pair", TEXT("option", o->name),
		                           QUOTED("value", option_format(options, o, value)));

		if (o->not_on_maps && options->map[0])
			return refuse(ctx, "map.decides", PHRASE("option", pair));
		if (choice->named[index_of(choice, "rules")])
			return refuse(ctx, "new.unfit", PHRASE("option", pair), TEXT("game", game));
		say_line(&ctx->narrator, ctx->public, "new.unfit.ignored", PHRASE("option", pair),
		         TEXT("game", game));
	}
	return !options->map[0] || map_takes_players(ctx, options);
}

bool read_settings_choice(struct context *ctx, const char *args, struct settings *settings)
{
	struct choice choice = { *settings };

	if (!read_arguments(ctx, args, &choice) || !match_game_to_map(ctx, &choice) ||
	    !adopt_map_options(ctx, &choice) || !choice_fits(ctx, &choice))
		return false;
	*settings = choice.settings;
	/* A lock on the usual points follows the rule set, which may be named after them. */
	struct options wanted = settings->options;

	wanted.points = choice.points ? choice.points : wanted.points;
	tell_overridden(ctx, &wanted, &settings->options);
	return true;
}

bool read_game_choice(struct context *ctx, const char *args, struct options *options)
{
	struct settings settings = ctx->settings;

	settings.options = *options;
	if (!read_settings_choice(ctx, args, &settings))
		return false;
	*options = settings.options;
	options_drop_unfit(options);
	return true;
}

bool begins_game_choice(const struct context *ctx, const char *word, const char *next)
{
	const struct options *options = &ctx->settings.options;

	return strchr(word, '=') || option_find(options, word) || preset_here(ctx, word) ||
	       config_map(ctx->env->config, word) ||
	       takes_value(ctx, option_find(options, "rules"), word) ||
	       (option_find(options, next) &&
	        (g_ascii_isdigit(*word) || is_listed(ctx->narrator.rules, word, "words.without") ||
	         (option_find(options, next)->choices &&
	          takes_value(ctx, option_find(options, next), word))));
}
