/* From a struct to JSON. Each writer here returns NULL for a blank. */
#include "engine/json/fields.h"
#include "engine/save.h"

static int number_at(const void *value, size_t size)
{
	if (size == sizeof(uint8_t))
		return *(const uint8_t *)value;
	return size == sizeof(int16_t) ? *(const int16_t *)value : *(const int *)value;
}

static json_t *unless_empty(json_t *json)
{
	if (json_object_size(json) > 0 || json_array_size(json) > 0)
		return json;
	json_decref(json);
	return NULL;
}

json_t *cards_save(const struct ruleset *rules, const struct cards *cards)
{
	json_t *object = json_object();

	for (int kind = 0; kind < rules->kind_count; kind++) {
		if (cards->of[kind])
			json_object_set_new_nocheck(object, rules->kinds[kind],
			                            json_integer(cards->of[kind]));
	}
	return object;
}

static json_t *write_tally(const struct field *f, const uint8_t *counts)
{
	json_t *object = NULL;

	for (int i = 0; i < f->name_count; i++) {
		if (counts[i] == 0)
			continue;
		object = object ? object : json_object();
		json_object_set_new_nocheck(object, f->names[i], json_integer(counts[i]));
	}
	return object;
}

static json_t *write_set(const struct field *f, const bool *members)
{
	json_t *list = json_array();

	for (int i = 0; i < (int)f->size; i++) {
		if (members[i])
			json_array_append_new(list, json_integer(i));
	}
	return unless_empty(list);
}

static json_t *write_group(const struct dialect *d, const struct field *f, const void *value)
{
	json_t *object = json_object();

	fields_write(d, f->fields, value, object);
	return unless_empty(object);
}

static json_t *write_value(const struct dialect *d, const struct field *f, const void *value)
{
	uint8_t byte = *(const uint8_t *)value; /* NO_SEAT, NO_HEX and the like are all UINT8_MAX */

	switch (f->type) {
	case FIELD_NUMBER:
		return number_at(value, f->size) ? json_integer(number_at(value, f->size)) : NULL;
	case FIELD_FLAG:
		return byte ? json_true() : NULL;
	case FIELD_SEAT:
		return byte == UINT8_MAX ? NULL : json_integer(byte);
	case FIELD_HEX:
	case FIELD_CORNER:
	case FIELD_EDGE:
		return byte == UINT8_MAX ? NULL : place_write(d, f->type, byte);
	case FIELD_KIND:
		return byte == UINT8_MAX ? NULL : json_string(d->rules->kinds[byte]);
	case FIELD_NAME:
		return byte == UINT8_MAX ? NULL : json_string(f->names[byte]);
	case FIELD_CHOICE:
		return byte || f->need == FIELD_REQUIRED ? json_string(f->names[byte]) : NULL;
	case FIELD_CARDS:
		return cards_total(value) || f->need == FIELD_REQUIRED ? cards_save(d->rules, value)
		                                                       : NULL;
	case FIELD_TALLY:
		return write_tally(f, value);
	case FIELD_SET:
		return write_set(f, value);
	case FIELD_GROUP:
		return write_group(d, f, value);
	}
	return NULL;
}

static json_t *write_list(const struct dialect *d, const struct field *f, const char *values)
{
	json_t *list = json_array();

	for (int i = 0; i < f->length; i++) {
		json_t *item = write_value(d, f, values + i * f->size);

		if (!item)
			continue;
		while ((int)json_array_size(list) < i)
			json_array_append_new(list, json_null());
		json_array_append_new(list, item);
	}
	return unless_empty(list);
}

void fields_write(const struct dialect *d, const struct field *fields, const void *base,
                  json_t *object)
{
	for (const struct field *f = fields; f && f->key; f++) {
		const char *value = (const char *)base + f->offset;
		json_t *json = f->length ? write_list(d, f, value) : write_value(d, f, value);

		if (json || f->need == FIELD_NULLABLE)
			json_object_set_new_nocheck(object, f->key, json ? json : json_null());
	}
}
