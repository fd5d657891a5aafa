#include "daemon/cli/simulate_flags.h"

#include <string.h>

#include "base/log.h"
#include "base/nearest.h"
#include "config/maps.h"
#include "daemon/cli/subcommands.h"
#include "engine/games/list.h"

enum { USUAL_PLAYERS = 4, USUAL_GAMES = 100, MAX_GAMES = 100000000 };

/* As they were typed; NULL for those left out. */
struct flags {
	char *rules, *players, *games, *bots, *seed, *map;
	char **settings;
	gboolean json;
};

/* Leaves `out` as it is where the flag was left out. */
static bool read_number(const char *flag, const char *text, guint64 least, guint64 most,
                        guint64 *out, struct error *err)
{
	if (!text || g_ascii_string_to_unsigned(text, 10, least, most, out, NULL))
		return true;
	if (least == most)
		return error_set(err, "%s must be %u, not '%s'", flag, (unsigned)least, text);
	return error_set(err, "%s must be a whole number from %u to %u, not '%s'", flag,
	                 (unsigned)least, (unsigned)most, text);
}

static bool refuse_option(const struct options *options, const char *name, struct error *err)
{
	struct nearest nearest = { .typed = name };

	FOR_EACH_OPTION(option, options)
		nearest_consider(&nearest, option->name);
	if (nearest.best)
		return error_set(err, "there is no option '%s'; did you mean '%s'?", name,
		                 nearest.best);
	return error_set(err, "there is no option '%s'", name);
}

static bool read_setting(const char *setting, struct options *options, struct error *err)
{
	const char *equals = strchr(setting, '=');

	if (!equals)
		return error_set(err, "'%s' is not of the form option=value", setting);
	g_autofree char *name = g_strstrip(g_strndup(setting, equals - setting));
	g_autofree char *value = g_strstrip(g_strdup(equals + 1));
	const struct option *option = option_find(options, name);

	return option ? option_set(options, option, value, err) : refuse_option(options, name, err);
}

/* A map brings its game with it, unless --rules names one. */
static bool read_map(const struct flags *flags, struct match *match, struct error *err)
{
	struct options *options = &match->options;
	const struct ruleset *const *rules = rulesets;

	match->map.rules = NULL;
	if (flags->map) {
		if (!map_file_read(rulesets, flags->map, &match->map, err))
			return false;
	} else if (options->map[0] || options_map(options)) {
		const char *name = options->map[0] ? options->map : options_map(options);

		while (*rules && !map_built_in(*rules, name, &match->map))
			rules++;
		if (!*rules)
			return error_set(err, "--set: no map '%s' is built in; --map reads a file",
			                 name);
	} else {
		return true;
	}
	if (flags->rules && !map_suits(&match->map, options->rules))
		return error_set(err, "the map '%s' is for the rules '%s'", match->map.name,
		                 match->map.rules->name);
	if (!flags->rules)
		options->rules = match->map.rules;
	for (int i = 0; i < match->map.option_count; i++) {
		const struct option *option = option_find(options, match->map.options[i].name);

		if (option_is_default(options, option))
			option_set(options, option, match->map.options[i].value, err);
	}
	return true;
}

static bool read_options(const struct flags *flags, struct match *match, struct error *err)
{
	struct options *options = &match->options;

	*options = options_default(rulesets);
	if (flags->rules && !option_set(options, option_find(options, "rules"), flags->rules, err))
		return error_prefix(err, "--rules: ");
	for (char **setting = flags->settings; setting && *setting; setting++) {
		if (!read_setting(*setting, options, err))
			return error_prefix(err, "--set: ");
	}
	if (!read_map(flags, match, err))
		return false;
	FOR_EACH_OPTION(o, options) {
		char value[OPTION_TEXT];

		if (!option_is_default(options, o) && !option_fits(options, o))
			return error_set(err, "--set: %s=%s does not fit the rules '%s'", o->name,
			                 option_format(options, o, value),
			                 options_ruleset(options)->name);
	}
	return true;
}

static bool read_level(const char *name, enum level *out, struct error *err)
{
	g_autofree char *lower = g_ascii_strdown(name, -1);

	if (level_named(lower, out))
		return true;
	return error_set(
		err,
		"--bots: there is no level '%s'; there are random, easy, normal, hard and expert",
		name);
}

/* One level stands for everyone; several also say how many play. */
static bool read_players(const struct flags *flags, struct match *match, struct error *err)
{
	const struct ruleset *rules = options_ruleset(&match->options);
	const struct map *map = match->map.rules ? &match->map : NULL;
	const char *name = map ? map->name : rules->name;
	int least = map ? map_least_players(map) : rules->min_players;
	int most = map ? map_most_players(map) : rules->max_players;
	g_auto(GStrv) names = g_strsplit(flags->bots ? flags->bots : "normal", ",", -1);
	int named = (int)g_strv_length(names);
	guint64 players = named > 1 ? named : CLAMP(USUAL_PLAYERS, least, most);

	if (named == 0)
		return read_level("", match->levels, err);
	if (named > 1 && (named < least || named > most))
		return error_set(err, "--bots names %d players, but %s is for %s %d", named, name,
		                 named < least ? "at least" : "at most",
		                 named < least ? least : most);
	if (!read_number("--players", flags->players, least, most, &players, err))
		return error_prefix(err, "for %s, ", name);
	match->players = (int)players;
	if (named > 1 && named != match->players)
		return error_set(err, "--bots names %d players, but --players is %d", named,
		                 match->players);
	for (int bot = 0; bot < match->players; bot++) {
		if (!read_level(g_strstrip(names[bot % named]), &match->levels[bot], err))
			return false;
	}
	return true;
}

static bool read_match(const struct flags *flags, struct match *match, struct error *err)
{
	guint64 games = USUAL_GAMES, seed = 1;

	if (!read_options(flags, match, err) || !read_players(flags, match, err) ||
	    !read_number("--games", flags->games, 1, MAX_GAMES, &games, err) ||
	    !read_number("--seed", flags->seed, 0, UINT32_MAX, &seed, err))
		return false;
	match->games = (int)games;
	match->seed = seed;
	match->json = flags->json;
	return true;
}

bool match_from_arguments(struct match *out, int argc, char **argv)
{
	struct flags flags = { 0 };
	const GOptionEntry entries[] = {
		{ "rules", 0, 0, G_OPTION_ARG_STRING, &flags.rules, "The game (as for !new)",
		  "RULES" },
		{ "map", 0, 0, G_OPTION_ARG_FILENAME, &flags.map, "Play on the map in a file",
		  "FILE" },
		{ "players", 0, 0, G_OPTION_ARG_STRING, &flags.players,
		  "How many play (4, or as many as --bots names)", "N" },
		{ "games", 0, 0, G_OPTION_ARG_STRING, &flags.games, "How many games (100)", "N" },
		{ "bots", 0, 0, G_OPTION_ARG_STRING, &flags.bots,
		  "random, easy, normal, hard or expert, for all or for each (normal)",
		  "LEVEL,..." },
		{ "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.settings,
		  "Change a game option; may be repeated", "OPTION=VALUE" },
		{ "seed", 0, 0, G_OPTION_ARG_STRING, &flags.seed,
		  "The same seed plays the same games (1)", "N" },
		{ "json", 0, 0, G_OPTION_ARG_NONE, &flags.json, "Print one line of JSON" },
		{ NULL },
	};
	const struct usage usage = {
		.summary = "Play games between computer players, who change seats after each.",
		.flags = entries,
	};
	struct error err;
	bool ok = parse_arguments(&usage, &argc, &argv);

	if (ok && !read_match(&flags, out, &err)) {
		log_error("%s", err.text);
		ok = false;
	}
	g_free(flags.rules);
	g_free(flags.players);
	g_free(flags.games);
	g_free(flags.bots);
	g_free(flags.seed);
	g_free(flags.map);
	g_strfreev(flags.settings);
	return ok;
}
