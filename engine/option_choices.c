/* The types of option whose value is one of a list. */
#include <stdio.h>

#include "engine/option_words.h"
#include "engine/ruleset.h"

static bool read_choice(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	int choice = find_option_word(text, option->choices);

	return choice >= 0 && store_number(value, choice);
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

static bool read_switch(const struct option *option, const struct options *o, const char *text,
                        void *value)
{
	if (means_on(text))
		return store_number(value, true);
	return means_off(text) && store_number(value, false);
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
