#include "engine/option_types.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/ruleset.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { MIN_HAND_LIMIT = 4, MAX_HAND_LIMIT = 30, MIN_TIMER = 10, MAX_TIMER = 14 * DAY };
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

static int number_in(const struct options *o, const struct option *option)
{
	return *(const int *)((const char *)o + option->offset);
}

static bool store(void *value, int number)
{
	*(int *)value = number;
	return true;
}

static bool read_choice(const struct option *option, const char *text, void *value)
{
	int choice = find_word(text, option->choices);

	return choice >= 0 && store(value, choice);
}

static void write_choice(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", option->choices[number_in(o, option)]);
}

static void list_choices(const struct option *option, char out[OPTION_VALUES_TEXT])
{
	int length = 0;

	for (int i = 0; option->choices[i] && length < OPTION_VALUES_TEXT; i++)
		length += snprintf(out + length, OPTION_VALUES_TEXT - length, "%s%s", i ? ", " : "",
		                   option->choices[i]);
}

const struct option_type option_choice = { read_choice, write_choice, list_choices, sizeof(int) };

static bool read_switch(const struct option *option, const char *text, void *value)
{
	if (find_word(text, words_for_on) >= 0)
		return store(value, true);
	return find_word(text, words_for_off) >= 0 && store(value, false);
}

static void write_switch(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%s", number_in(o, option) ? "on" : "off");
}

const struct option_type option_switch = { read_switch, write_switch, list_choices, sizeof(int) };

static bool read_number(const char *text, int min, int max, void *value)
{
	char *end;
	long number = strtol(text, &end, 10);

	return isdigit((unsigned char)*text) && !*end && number >= min && number <= max &&
	       store(value, number);
}

/* The widest range of any rule set; option_fits() knows which one is played. */
static void points_range(int *min, int *max)
{
	*min = ruleset_classic.min_points;
	*max = ruleset_classic.max_points;
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		if ((*rules)->max_points > *max)
			*max = (*rules)->max_points;
	}
}

static bool read_points(const struct option *option, const char *text, void *value)
{
	int min, max;

	points_range(&min, &max);
	return read_number(text, min, max, value);
}

static void write_points(const struct option *option, const struct options *o,
                         char out[OPTION_TEXT])
{
	snprintf(out, OPTION_TEXT, "%d", o->points ? o->points : options_ruleset(o)->points);
}

static void describe_points(const struct option *option, char out[OPTION_VALUES_TEXT])
{
	int length = 0;

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		if ((*rules)->max_points > 0 && length < OPTION_VALUES_TEXT)
			length += snprintf(out + length, OPTION_VALUES_TEXT - length,
			                   "%s%d to %d in %s", length ? ", " : "",
			                   (*rules)->min_points, (*rules)->max_points,
			                   (*rules)->name);
	}
}

const struct option_type option_points = { read_points, write_points, describe_points,
	                                   sizeof(int) };

static bool read_hand_limit(const struct option *option, const char *text, void *value)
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

static void describe_hand_limit(const struct option *option, char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "%d to %d, off", MIN_HAND_LIMIT, MAX_HAND_LIMIT);
}

const struct option_type option_hand_limit = {
	read_hand_limit,
	write_hand_limit,
	describe_hand_limit,
	sizeof(int),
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

static bool read_duration(const struct option *option, const char *text, void *value)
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
	int seconds = number_in(o, option);
	const struct time_unit *unit = seconds == DAY ? &units[1] : &units[0]; /* people say 24h */

	while (seconds % unit->seconds != 0)
		unit++;
	if (seconds)
		snprintf(out, OPTION_TEXT, "%d%s", seconds / unit->seconds, unit->names[0]);
	else
		snprintf(out, OPTION_TEXT, "off");
}

static void describe_duration(const struct option *option, char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT, "off, %ds to %dd (such as 90s, 2m or 24h)", MIN_TIMER,
	         MAX_TIMER / DAY);
}

const struct option_type option_duration = {
	read_duration,
	write_duration,
	describe_duration,
	sizeof(int),
};

/* Reads one character of UTF-8. A malformed one reads as 0. */
static unsigned read_character(const unsigned char **text)
{
	static const unsigned least[] = { 0, 0x80, 0x800, 0x10000 };
	unsigned lead = *(*text)++;
	int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
	unsigned code = more ? lead & (0x3f >> more) : lead;

	if ((lead >= 0x80 && !more) || lead > 0xf4)
		return 0;
	for (int i = 0; i < more; i++) {
		if ((**text & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (*(*text)++ & 0x3f);
	}
	return code >= least[more] ? code : 0;
}

static bool suits_a_prefix(unsigned code)
{
	/* Controls, spaces, invisible marks, non-characters, and what already has a meaning. */
	static const unsigned unsuitable[][2] = {
		{ 0, ' ' },
		{ ';', ';' },
		{ '`', '`' },
		{ 0x7f, 0xa0 },
		{ 0xad, 0xad },
		{ 0x1680, 0x1680 },
		{ 0x2000, 0x200f },
		{ 0x2028, 0x202f },
		{ 0x205f, 0x206f },
		{ 0x3000, 0x3000 },
		{ 0xd800, 0xdfff },
		{ 0xfeff, 0xfeff },
		{ 0x110000, UINT32_MAX },
	};

	for (int i = 0; i < COUNT_OF(unsuitable); i++) {
		if (code >= unsuitable[i][0] && code <= unsuitable[i][1])
			return false;
	}
	return true;
}

static bool read_prefix(const struct option *option, const char *text, void *value)
{
	const unsigned char *rest = (const unsigned char *)text;

	for (int characters = 0; characters == 0 || *rest; characters++) {
		if (characters == PREFIX_CHARACTERS || !suits_a_prefix(read_character(&rest)))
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

static void describe_prefix(const struct option *option, char out[OPTION_VALUES_TEXT])
{
	snprintf(out, OPTION_VALUES_TEXT,
	         "1 to %d characters, with no space, backtick or semicolon", PREFIX_CHARACTERS);
}

const struct option_type option_prefix = { read_prefix, write_prefix, describe_prefix,
	                                   PREFIX_SIZE };
