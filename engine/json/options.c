/* Options in JSON: each as it would be typed, but a number as a number. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/option_types.h"
#include "engine/save.h"

static json_t *value_save(const struct options *o, const struct option *option)
{
	char text[OPTION_TEXT], *end;
	long number = strtol(option_format(o, option, text), &end, 10);

	return *end || option->type == &option_prefix ? json_string(text) : json_integer(number);
}

json_t *options_save(const struct options *o)
{
	json_t *saved = json_object();

	for (int i = 0; i < OPTION_COUNT; i++) {
		const struct option *option = &option_table[i];

		if (!option_is_default(o, option))
			json_object_set_new(saved, option->name, value_save(o, option));
	}
	return saved;
}

static bool value_load(struct options *o, const struct option *option, const json_t *value,
                       struct error *err)
{
	char number[OPTION_TEXT];

	if (json_is_string(value))
		return option_set(o, option, json_string_value(value), err);
	if (json_is_boolean(value))
		return option_set(o, option, json_is_true(value) ? "on" : "off", err);
	if (!json_is_number(value))
		return error_set(err, "%s must be a string or a number", option->name);
	snprintf(number, sizeof number, "%.10g", json_number_value(value));
	return option_set(o, option, number, err);
}

bool options_load(const json_t *saved, struct options *out, struct error *err)
{
	const char *name;
	json_t *value;

	*out = options_default();
	if (saved && !json_is_null(saved) && !json_is_object(saved))
		return error_set(err, "must be an object");
	json_object_foreach((json_t *)saved, name, value) {
		const struct option *option = option_find(name);

		if (!option)
			return error_set(err, "there is no option \"%.40s\"", name);
		if (!value_load(out, option, value, err))
			return false;
	}
	return true;
}
