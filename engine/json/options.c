/* Options in JSON: each as it would be typed, but a number as a number. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/json/fields.h"
#include "engine/json/save.h"
#include "engine/option_types.h"

static void value_write(struct json_writer *w, const struct options *o, const struct option *option)
{
	char text[OPTION_TEXT], *end;
	long number = strtol(option_format(o, option, text), &end, 10);

	if (*end || option->type == &option_prefix || option->type == &option_map)
		jw_string(w, option->name, text);
	else
		jw_int(w, option->name, number);
}

void options_write(struct json_writer *w, const struct options *o, bool for_record)
{
	jw_object(w, "options");
	FOR_EACH_OPTION(option, o) {
		if (for_record && !option_is_variant(option))
			continue;
		if (!option_is_default(o, option))
			value_write(w, o, option);
	}
	jw_end_object(w);
}

void options_save(struct json_writer *w, const struct options *o)
{
	options_write(w, o, false);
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

bool options_load(const struct ruleset *const *games, const json_t *saved, struct options *out,
                  struct error *err)
{
	const char *name;
	json_t *value;

	*out = options_default(games);
	if (saved && !json_is_null(saved) && !json_is_object(saved))
		return error_set(err, "must be an object");
	json_object_foreach((json_t *)saved, name, value) {
		const struct option *option = option_find(out, name);

		if (!option)
			return error_set(err, "there is no option \"%.40s\"", name);
		if (!value_load(out, option, value, err))
			return false;
	}
	return true;
}

void revision_write(struct json_writer *w, const struct options *o)
{
	if (o->revision > 1)
		jw_int(w, "revision", o->revision);
}

bool revision_read(const json_t *object, struct options *o, struct error *err)
{
	const json_t *revision = json_object_get(object, "revision");

	o->revision = 1;
	if (revision && !json_is_null(revision) &&
	    !read_integer(revision, 1, INT_MAX, &o->revision, err))
		return error_set(err, "\"revision\": must be a whole number, 1 or more");
	if (o->revision > o->rules->revision)
		return error_set(
			err,
			"\"revision\": this settlerd knows %s up to revision %d; revision %d needs a newer one",
			o->rules->name, o->rules->revision, o->revision);
	return true;
}
