/* From a struct to JSON. Nothing is written for a blank. */
#include <string.h>

#include "engine/json/fields.h"
#include "engine/json/save.h"

static int number_at(const void *value, size_t size)
{
	if (size == sizeof(uint8_t))
		return *(const uint8_t *)value;
	return size == sizeof(int16_t) ? *(const int16_t *)value : *(const int *)value;
}

void cards_save(struct json_writer *w, const char *key, const struct ruleset *rules,
                const struct cards *cards)
{
	jw_object(w, key);
	for (int kind = 0; kind < rules->kind_count; kind++) {
		if (cards->of[kind])
			jw_int(w, rules->kinds[kind], cards->of[kind]);
	}
	jw_end_object(w);
}

static void write_tally(struct json_writer *w, const char *key, const struct field *f,
                        const uint8_t *counts)
{
	jw_object(w, key);
	for (int i = 0; i < f->name_count; i++) {
		if (counts[i])
			jw_int(w, f->names[i], counts[i]);
	}
	jw_end_object(w);
}

static void write_terrains(struct json_writer *w, const char *key, const struct ruleset *rules,
                           const struct field *f, const uint8_t *counts)
{
	const char *names[MAX_TERRAINS];
	struct field named = named_by_terrains(*f, rules, names);

	write_tally(w, key, &named, counts);
}

static void write_bag(struct json_writer *w, const char *key, const struct field *f,
                      const uint8_t *counts)
{
	jw_list(w, key);
	for (size_t number = 0; number < f->size; number++) {
		for (int i = 0; i < counts[number]; i++)
			jw_int(w, NULL, number);
	}
	jw_end_list(w);
}

void set_save(struct json_writer *w, const char *key, const bool members[], int count)
{
	size_t start = w->length;

	jw_list(w, key);
	for (const bool *at = members; (at = memchr(at, true, members + count - at)); at++)
		jw_int(w, NULL, at - members);
	jw_end_list(w);
	jw_drop_if_empty(w, start);
}

/* A group's members have to be asked one by one, so it does not count as blank here. */
static inline bool is_blank(const struct field *f, const void *value)
{
	const uint8_t *bytes = value;

	if (field_has_none(f))
		return bytes[0] == UINT8_MAX && bytes[f->size - 1] == UINT8_MAX;
	if (f->type == FIELD_TEXT)
		return bytes[0] == '\0';
	if (f->type == FIELD_GROUP ||
	    (f->need != FIELD_OPTIONAL && (f->type == FIELD_CHOICE || f->type == FIELD_CARDS)))
		return false;
	if (f->size == sizeof(int))
		return memcmp(bytes, &(int){ 0 }, sizeof(int)) == 0;
	return bytes[0] == 0 && (f->size == 1 || memcmp(bytes, bytes + 1, f->size - 1) == 0);
}

/* These two return whether they wrote anything. */
static bool write_value(struct json_writer *w, const char *key, const struct field_context *ctx,
                        const struct field *f, const void *value)
{
	uint8_t byte = *(const uint8_t *)value;
	size_t start = w->length;

	switch (f->type) {
	case FIELD_NUMBER:
	case FIELD_SEAT:
		jw_int(w, key, number_at(value, f->size));
		break;
	case FIELD_FLAG:
		jw_raw(w, key, "true");
		break;
	case FIELD_HEX:
	case FIELD_CORNER:
	case FIELD_EDGE:
		place_write(w, key, ctx, f->type, number_at(value, f->size));
		break;
	case FIELD_KIND:
		jw_string(w, key, ctx->rules->kinds[byte]);
		break;
	case FIELD_TERRAIN:
		jw_string(w, key, ctx->rules->terrains[byte].name);
		break;
	case FIELD_NAME:
	case FIELD_CHOICE:
		jw_string(w, key, f->names[number_at(value, f->size)]);
		break;
	case FIELD_TEXT:
		jw_string(w, key, value);
		break;
	case FIELD_TIME:
		jw_int(w, key, *(const int64_t *)value);
		break;
	case FIELD_CARDS:
		cards_save(w, key, ctx->rules, value);
		break;
	case FIELD_TALLY:
		write_tally(w, key, f, value);
		break;
	case FIELD_TERRAINS:
		write_terrains(w, key, ctx->rules, f, value);
		break;
	case FIELD_BAG:
		write_bag(w, key, f, value);
		break;
	case FIELD_SET:
		set_save(w, key, value, f->size);
		break;
	case FIELD_GROUP:
		jw_object(w, key);
		fields_write(w, ctx, f->fields, value);
		jw_end_object(w);
		jw_drop_if_empty(w, start);
		break;
	}
	return w->length > start;
}

static bool write_list(struct json_writer *w, const struct field_context *ctx,
                       const struct field *f, const char *values)
{
	size_t start = w->length;

	jw_list(w, f->key);
	size_t end = w->length; /* of the last item that is not blank */

	for (int i = 0; i < f->length; i++) {
		const char *value = values + i * f->size;

		if (!is_blank(f, value) && write_value(w, NULL, ctx, f, value))
			end = w->length;
		else
			jw_raw(w, NULL, "null");
	}
	w->length = end;
	jw_end_list(w);
	jw_drop_if_empty(w, start);
	return w->length > start;
}

void fields_write(struct json_writer *w, const struct field_context *ctx,
                  const struct field *fields, const void *base)
{
	for (const struct field *f = fields; f && f->key; f++) {
		const char *value = (const char *)base + f->offset;
		bool written =
			f->length ? write_list(w, ctx, f, value)
				  : !is_blank(f, value) && write_value(w, f->key, ctx, f, value);

		if (!written && f->need == FIELD_NULLABLE)
			jw_raw(w, f->key, "null");
	}
}
