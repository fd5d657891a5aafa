/* From JSON to a struct, checking every range. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "engine/json/fields.h"
#include "engine/json/save.h"

bool read_integer(const json_t *json, int min, int max, int *out, struct error *err)
{
	double number = json_number_value(json);

	*out = min;
	if (!json_is_number(json) || number < min || number > max || number != (int)number)
		return error_set(err, "must be a whole number from %d to %d", min, max);
	*out = (int)number;
	return true;
}

bool read_name(const char *text, const char *const *names, int count, int *out, struct error *err)
{
	char known[256] = "";
	size_t length = 0;

	for (*out = 0; text && *out < count; ++*out) {
		if (strcasecmp(text, names[*out]) == 0)
			return true;
	}
	*out = 0;
	for (int i = 0; i < count && length < sizeof known; i++)
		length += snprintf(known + length, sizeof known - length, "%s%s", i ? ", " : "",
		                   names[i]);
	if (!text)
		return error_set(err, "must be one of %s", known);
	return error_set(err, "\"%.40s\" is not one of %s", text, known);
}

/* Reads an object such as {"wood": 2} into `counts`, which has a zero for each of `names`. */
static bool read_counts(const json_t *json, const char *const *names, int name_count, int max,
                        int *counts, struct error *err)
{
	const char *key;
	json_t *count;

	if (!json_is_object(json))
		return error_set(err, "must be an object of counts, such as {\"%s\":1}", names[0]);
	json_object_foreach((json_t *)json, key, count) {
		int index;

		if (!read_name(key, names, name_count, &index, err))
			return false;
		if (counts[index] != 0)
			return error_set(err, "%s is given twice", names[index]);
		if (!read_integer(count, 0, max, &counts[index], err))
			return error_prefix(err, "%s ", names[index]);
	}
	return true;
}

bool cards_load(const struct ruleset *rules, const json_t *saved, struct cards *out,
                struct error *err)
{
	int counts[MAX_KINDS] = { 0 };

	if (!read_counts(saved, rules->kinds, rules->kind_count, MAX_CARDS_OF_A_KIND, counts, err))
		return false;
	for (int kind = 0; kind < MAX_KINDS; kind++)
		out->of[kind] = counts[kind];
	return true;
}

static bool read_tally(const struct field *f, const json_t *json, uint8_t *out, struct error *err)
{
	int counts[MAX_TALLY_NAMES] = { 0 };

	if (!read_counts(json, f->names, f->name_count, f->max, counts, err))
		return false;
	for (int i = 0; i < f->name_count; i++)
		out[i] = counts[i];
	return true;
}

static bool read_bag(const struct field *f, const json_t *json, uint8_t *out, struct error *err)
{
	if (!json_is_array(json) || json_array_size(json) > (size_t)f->max)
		return error_set(err, "must be a list of at most %d", f->max);
	for (size_t i = 0; i < json_array_size(json); i++) {
		int number;

		if (!read_integer(json_array_get(json, i), f->min, f->size - 1, &number, err))
			return false;
		out[number]++;
	}
	return true;
}

static bool read_set(const struct field *f, const json_t *json, bool *out, struct error *err)
{
	if (!json_is_array(json))
		return error_set(err, "must be a list");
	for (size_t i = 0; i < json_array_size(json); i++) {
		int member;

		if (!read_integer(json_array_get(json, i), 0, f->size - 1, &member, err))
			return false;
		out[member] = true;
	}
	return true;
}

static bool read_text(const struct field *f, const json_t *json, char *out, struct error *err)
{
	if (!json_is_string(json) || json_string_length(json) >= f->size)
		return error_set(err, "must be a string of at most %zu bytes", f->size - 1);
	memcpy(out, json_string_value(json), json_string_length(json));
	return true;
}

static void store(void *value, size_t size, int number)
{
	if (size == sizeof(uint8_t))
		*(uint8_t *)value = number;
	else if (size == sizeof(int16_t))
		*(int16_t *)value = number;
	else
		*(int *)value = number;
}

static void make_blank(const struct field *f, void *value)
{
	if (f->type != FIELD_GROUP) {
		memset(value, field_has_none(f) ? UINT8_MAX : 0, f->size);
		return;
	}
	for (const struct field *member = f->fields; member->key; member++) {
		for (int i = 0; i == 0 || i < member->length; i++)
			make_blank(member, (char *)value + member->offset + i * member->size);
	}
}

static bool read_scalar(const struct field_context *ctx, const struct field *f, const json_t *json,
                        int *out, struct error *err)
{
	const struct ruleset *rules = ctx->rules;

	switch (f->type) {
	case FIELD_NUMBER:
		return read_integer(json, f->min, f->max, out, err);
	case FIELD_FLAG:
		*out = json_is_true(json);
		return json_is_boolean(json) || error_set(err, "must be true or false");
	case FIELD_SEAT:
		return read_integer(json, 0, ctx->players - 1, out, err);
	case FIELD_KIND:
		return read_name(json_string_value(json), rules->kinds, rules->kind_count, out,
		                 err);
	case FIELD_TERRAIN:
	case FIELD_NAME:
	case FIELD_CHOICE:
		return read_name(json_string_value(json), f->names, f->name_count, out, err);
	default:
		return place_read(ctx, f->type, json, out, err);
	}
}

/* `json` is NULL where the value is missing. */
static bool read_value(const struct field_context *ctx, const struct field *f, const json_t *json,
                       void *value, struct error *err)
{
	const char *terrains[MAX_TERRAINS];
	struct field named;
	int number = 0;

	if (f->type == FIELD_TERRAIN || f->type == FIELD_TERRAINS) {
		named = named_by_terrains(*f, ctx->rules, terrains);
		f = &named;
	}
	make_blank(f, value);
	if (!json || (json_is_null(json) && f->need != FIELD_REQUIRED))
		return true;
	switch (f->type) {
	case FIELD_CARDS:
		return cards_load(ctx->rules, json, value, err);
	case FIELD_TALLY:
	case FIELD_TERRAINS:
		return read_tally(f, json, value, err);
	case FIELD_BAG:
		return read_bag(f, json, value, err);
	case FIELD_SET:
		return read_set(f, json, value, err);
	case FIELD_TEXT:
		return read_text(f, json, value, err);
	case FIELD_TIME:
		*(int64_t *)value = json_integer_value(json);
		return (json_is_integer(json) && json_integer_value(json) >= 0) ||
		       error_set(err, "must be a time");
	case FIELD_GROUP:
		return fields_read(ctx, f->fields, json, value, err);
	default:
		if (!read_scalar(ctx, f, json, &number, err))
			return false;
		store(value, f->size, number);
		return true;
	}
}

static bool read_list(const struct field_context *ctx, const struct field *f, const json_t *json,
                      void *values, struct error *err)
{
	int length = json_array_size(json);

	if (f->need == FIELD_REQUIRED && length != f->length)
		return error_set(err, "must be a list of %d", f->length);
	if (length > f->length || (json && !json_is_null(json) && !json_is_array(json)))
		return error_set(err, "must be a list of at most %d", f->length);
	for (int i = 0; i < f->length; i++) {
		if (!read_value(ctx, f, json_array_get(json, i), (char *)values + i * f->size, err))
			return false;
	}
	return true;
}

bool fields_read(const struct field_context *ctx, const struct field *fields, const json_t *object,
                 void *base, struct error *err)
{
	if (!json_is_object(object))
		return error_set(err, "must be an object");
	for (const struct field *f = fields; f && f->key; f++) {
		const json_t *json = json_object_get(object, f->key);
		char *value = (char *)base + f->offset;

		if (!json && (f->need == FIELD_REQUIRED || f->need == FIELD_NULLABLE))
			return error_set(err, "\"%s\" is missing", f->key);
		if (!(f->length ? read_list : read_value)(ctx, f, json, value, err))
			return error_prefix(err, "\"%s\": ", f->key);
	}
	return true;
}
