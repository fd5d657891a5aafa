/* The types of option whose value is a number or a length of time. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "engine/option_words.h"
#include "engine/ruleset.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { MIN_HAND_LIMIT = 4, MAX_HAND_LIMIT = 30, MIN_TIMER = 10, MAX_TIMER = 14 * DAY };
enum { FEWEST_PLAYERS = 2 };

static bool read_number(const char *text, int min, int max, void *value)
{
	char *end;
	long number = strtol(text, &end, 10);

	return isdigit((unsigned char)*text) && !*end && number >= min && number <= max &&
	       store_number(value, number);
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
	if (means_off(text))
		return store_number(value, 0);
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
		return store_number(value, 0);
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

		if (find_option_word(name, units[i].names) >= 0 &&
		    amount <= MAX_TIMER / units[i].seconds)
			return amount * units[i].seconds;
	}
	return -1;
}

static bool read_duration(const struct option *option, const struct options *o, const char *text,
                          void *value)
{
	long seconds = 0;

	if (means_off(text))
		return store_number(value, 0);
	while (*text) {
		long span = read_span(&text);

		if (span < 0)
			return false;
		seconds += span;
	}
	return seconds >= MIN_TIMER && seconds <= MAX_TIMER && store_number(value, seconds);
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
