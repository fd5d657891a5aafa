#include "engine/option_types.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "engine/ruleset.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { MIN_HAND_LIMIT = 4, MAX_HAND_LIMIT = 30, MIN_TIMER = 10, MAX_TIMER = 14 * DAY };
enum { FEWEST_PLAYERS = 2 };
enum { PREFIX_CHARACTERS = 3, PREFIX_SIZE = sizeof((struct options *)0)->prefix };

static const char *const words_for_on[] = { "on", "yes", "true", "1", "enabled", NULL };
static const char *const words_for_off[] = { "off", "no", "false", "0", "disabled", "none", NULL };

bool same_option_word(const char *typed, const char *word)
{
	for (; *typed && *word; typed++, word++) {
		int letter = *typed == '_' || *typed == ' ' ? '-' : tolower((unsigned char)*typed);

		if (letter != *word)
			return false;
	}
	return *typed == *word;
}

static int find_word(const char *typed, const char *const *words)
{
	for (int i = 0; words[i]; i++) {
		if (same_option_word(typed, words[i]))
			return i;
	}
	return -1;
}

static bool store(void *value, int number)
{
	*(int *)value = number;
	return true;
}

static bool read_choice(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	int choice = find_word(text, option->choices);

	return choice >= 0 && store(value, choice);
}

static void write_choice(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", option->choices[option_number(o, option)]);
}

static void list_choices(const struct option *option, const struct options *o,
                         char out[OPTION_VALUES_TEXT])
{
	int length = 0;

	for (int i = 0; option_choice_at(o, option, i) && length < OPTION_VALUES_TEXT; i++)
		length += snprintf(out + length, OPTION_VALUES_TEXT - length, "%s%s", i ? ", " : "",
		                   option_choice_at(o, option, i));
}

const struct option_type option_choice = {
	.name = "choices",
	.read = read_choice,
	.write = write_choice,
	.describe = list_choices,
	.size = sizeof(int),
};

static bool read_rules(const struct option *option, const struct options *o, const char *text,
                       void *value)
{
	for (const struct ruleset *const *rules = o->games; *rules; rules++) {
		if (same_option_word(text, (*rules)->name)) {
			*(const struct ruleset **)value = *rules;
			return true;
		}
	}
	return false;
}

static void write_rules(const struct option *option, const struct options *o, char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", o->rules->name);
}

const struct option_type option_rules = {
	.name = "choices",
	.read = read_rules,
	.write = write_rules,
	.describe = list_choices,
	.size = sizeof(const struct ruleset *),
};

/* Which maps there are is not known here, and a game outlives the file of its map. */
static bool read_map(const struct option *option, const struct options *o, const char *text,
                     void *value)
{
	char name[OPTION_TEXT] = "";

	for (int i = 0; text[i]; i++) {
		name[i] = strchr("_ +", text[i]) ? '-' : tolower((unsigned char)text[i]);
		if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789-", name[i]))
			return false;
	}
	if (strcmp(name, STANDARD_MAP) == 0)
		memset(name, 0, sizeof name);
	if (*text)
		memcpy(value, name, sizeof name);
	return *text;
}

static void write_map(const struct option *option, const struct options *o, char out[OPTION_TEXT])
{
	const char *name = o->map[0] ? o->map : options_map(o);

	snprintf(out, OPTION_TEXT, "%s", name ? name : STANDARD_MAP);
}

static void describe_map(const struct option *option, const struct options *o,
                         char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "%s, or the name of a map", STANDARD_MAP);
}

const struct option_type option_map = {
	.name = "map",
	.read = read_map,
	.write = write_map,
	.describe = describe_map,
	.size = OPTION_TEXT,
};

static bool read_switch(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	if (find_word(text, words_for_on) >= 0)
		return store(value, true);
	return find_word(text, words_for_off) >= 0 && store(value, false);
}

static void write_switch(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", option_number(o, option) ? "on" : "off");
}

const struct option_type option_switch = {
	.name = "choices",
	.read = read_switch,
	.write = write_switch,
	.describe = list_choices,
	.size = sizeof(int),
};

static bool read_number(const char *text, int min, int max, void *value)
{
	char *end;
	long number = strtol(text, &end, 10);

	return isdigit((unsigned char)*text) && !*end && number >= min && number <= max &&
	       store(value, number);
}

/* The widest range of any rule set; option_fits() knows which one is played. */
static void points_range(const struct options *o, int *min, int *max)
{
	*min = o->games[0]->min_points;
	*max = o->games[0]->max_points;
	for (const struct ruleset *const *rules = o->games; *rules; rules++) {
		if ((*rules)->max_points > 0 && (*rules)->min_points < *min)
			*min = (*rules)->min_points;
		if ((*rules)->max_points > *max)
			*max = (*rules)->max_points;
	}
}

static bool read_points(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	int min, max;

	points_range(o, &min, &max);
	return read_number(text, min, max, value);
}

static void write_points(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%d", o->points ? o->points : options_ruleset(o)->points);
}

static void describe_points(const struct option *option, const struct options *o,
                            char out[OPTION_VALUES_TEXT])
{
	int length = 0;

	for (const struct ruleset *const *rules = o->games; *rules; rules++) {
		if ((*rules)->max_points > 0 && length < OPTION_VALUES_TEXT)
			length += snprintf(out + length, OPTION_VALUES_TEXT - length,
			                   "%s%d to %d in %s", length ? ", " : "",
			                   (*rules)->min_points, (*rules)->max_points,
			                   (*rules)->name);
	}
}

const struct option_type option_points = {
	.name = "points",
	.read = read_points,
	.write = write_points,
	.describe = describe_points,
	.size = sizeof(int),
};

static bool read_hand_limit(const struct option *option, const struct options *o, const char *text,
                            void *value)
{
	if (find_word(text, words_for_off) >= 0)
		return store(value, 0);
	return read_number(text, MIN_HAND_LIMIT, MAX_HAND_LIMIT, value);
}

static void write_hand_limit(const struct option *option, const struct options *o,
                             char out[OPTION_TEXT])
{
	if (o->hand_limit)
		snprintf(out, OPTION_TEXT, "%d", o->hand_limit);
	else
		snprintf(out, OPTION_TEXT, "off");
}

static void describe_hand_limit(const struct option *option, const struct options *o,
                                char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "%d to %d, off", MIN_HAND_LIMIT, MAX_HAND_LIMIT);
}

const struct option_type option_hand_limit = {
	.name = "limit",
	.least = MIN_HAND_LIMIT,
	.most = MAX_HAND_LIMIT,
	.read = read_hand_limit,
	.write = write_hand_limit,
	.describe = describe_hand_limit,
	.size = sizeof(int),
};

static bool read_players(const struct option *option, const struct options *o, const char *text,
                         void *value)
{
	if (same_option_word(text, "any"))
		return store(value, 0);
	return read_number(text, FEWEST_PLAYERS, MAX_SEATS, value);
}

static void write_players(const struct option *option, const struct options *o,
                          char out[OPTION_TEXT])
{
	if (o->players)
		snprintf(out, OPTION_TEXT, "%d", o->players);
	else
		snprintf(out, OPTION_TEXT, "any");
}

static void describe_players(const struct option *option, const struct options *o,
                             char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "any, %d to %d", FEWEST_PLAYERS, MAX_SEATS);
}

const struct option_type option_players = {
	.name = "players",
	.least = FEWEST_PLAYERS,
	.most = MAX_SEATS,
	.read = read_players,
	.write = write_players,
	.describe = describe_players,
	.size = sizeof(int),
};

static bool read_ladder(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	char name[sizeof o->ladder] = "";

	if (!isalpha((unsigned char)*text) || strlen(text) > LONGEST_LADDER_NAME)
		return false;
	for (int i = 0; text[i] && !same_option_word(text, "own"); i++) {
		if (!isalnum((unsigned char)text[i]) && !strchr("-_", text[i]))
			return false;
		name[i] = (char)tolower((unsigned char)text[i]);
	}
	memcpy(value, name, sizeof name);
	return true;
}

static void write_ladder(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", *o->ladder ? o->ladder : "own");
}

static void describe_ladder(const struct option *option, const struct options *o,
                            char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT,
	         "own, or a name of up to %d letters, digits and hyphens that begins with a letter",
	         LONGEST_LADDER_NAME);
}

const struct option_type option_ladder = {
	.name = "ladder",
	.most = LONGEST_LADDER_NAME,
	.read = read_ladder,
	.write = write_ladder,
	.describe = describe_ladder,
	.size = LONGEST_LADDER_NAME + 1,
};

static const struct time_unit {
	int seconds;
	const char *names[6];
} units[] = {
	{ DAY, { "d", "day", "days" } },
	{ HOUR, { "h", "hr", "hrs", "hour", "hours" } },
	{ MINUTE, { "m", "min", "mins", "minute", "minutes" } },
	{ 1, { "s", "sec", "secs", "second", "seconds" } },
};

/* Reads one amount with its unit, such as "2 min", and returns its seconds or -1. */
static long read_span(const char **text)
{
	char digits[8], name[9];
	int length = 0;

	if (sscanf(*text, " %7[0-9] %8[a-zA-Z]%n", digits, name, &length) != 2)
		return -1;
	*text += length;
	for (int i = 0; i < COUNT_OF(units); i++) {
		long amount = strtol(digits, NULL, 10);

		if (find_word(name, units[i].names) >= 0 && amount <= MAX_TIMER / units[i].seconds)
			return amount * units[i].seconds;
	}
	return -1;
}

static bool read_duration(const struct option *option, const struct options *o, const char *text,
                          void *value)
{
	long seconds = 0;

	if (find_word(text, words_for_off) >= 0)
		return store(value, 0);
	while (*text) {
		long span = read_span(&text);

		if (span < 0)
			return false;
		seconds += span;
	}
	return seconds >= MIN_TIMER && seconds <= MAX_TIMER && store(value, seconds);
}

static void write_duration(const struct option *option, const struct options *o,
                           char out[OPTION_TEXT])
{
	int seconds = option_number(o, option);
	const struct time_unit *unit = seconds == DAY ? &units[1] : &units[0]; /* people say 24h */

	while (seconds % unit->seconds != 0)
		unit++;
	if (seconds)
		snprintf(out, OPTION_TEXT, "%d%s", seconds / unit->seconds, unit->names[0]);
	else
		snprintf(out, OPTION_TEXT, "off");
}

static void describe_duration(const struct option *option, const struct options *o,
                              char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "off, %ds to %dd (such as 90s, 2m or 24h)", MIN_TIMER,
	         MAX_TIMER / DAY);
}

const struct option_type option_duration = {
	.name = "duration",
	.least = MIN_TIMER, /* seconds */
	.most = MAX_TIMER / DAY, /* days */
	.read = read_duration,
	.write = write_duration,
	.describe = describe_duration,
	.size = sizeof(int),
};

static bool suits_a_prefix(unsigned code)
{
	/* Controls, spaces, invisible marks, and what already has a meaning. */
	static const unsigned unsuitable[][2] = {
		{ 0, ' ' },         { ';', ';' },       { '`', '`' },       { 0x7f, 0xa0 },
		{ 0xad, 0xad },     { 0x1680, 0x1680 }, { 0x2000, 0x200f }, { 0x2028, 0x202f },
		{ 0x205f, 0x206f }, { 0x3000, 0x3000 }, { 0xfeff, 0xfeff },
	};

	for (int i = 0; i < COUNT_OF(unsuitable); i++) {
		if (code >= unsuitable[i][0] && code <= unsuitable[i][1])
			return false;
	}
	return true;
}

static bool read_prefix(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	const char *rest = text;

	for (int characters = 0; characters == 0 || *rest; characters++) {
		if (characters == PREFIX_CHARACTERS || !suits_a_prefix(utf8_take(&rest)))
			return false;
	}
	memset(value, 0, PREFIX_SIZE);
	snprintf(value, PREFIX_SIZE, "%s", text);
	return true;
}

static void write_prefix(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", o->prefix);
}

static void describe_prefix(const struct option *option, const struct options *o,
                            char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT,
	         "1 to %d characters, with no space, backtick or semicolon", PREFIX_CHARACTERS);
}

const struct option_type option_prefix = {
	.name = "prefix",
	.least = 1,
	.most = PREFIX_CHARACTERS,
	.read = read_prefix,
	.write = write_prefix,
	.describe = describe_prefix,
	.size = PREFIX_SIZE,
};
