/* The types of option whose value is a short text: a map's name, a ladder's, or the prefix. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "engine/option_types.h"

enum { PREFIX_CHARACTERS = 3, PREFIX_SIZE = sizeof((struct options *)0)->prefix };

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
