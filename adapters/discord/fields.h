/*
 * adapters/discord/fields.h: the plain values in Discord's JSON.
 * A field that is missing or of the wrong type reads as nothing, and so does any field of NULL.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Discord's ids are numbers that grow with time. 0 is none. */
typedef uint64_t snowflake;

/* An id in decimal, by value: `printf("%s", id_text(user).digits)`. */
struct id_text {
	char digits[21];
};

struct id_text id_text(snowflake id);
snowflake id_parse(const char *text); /* 0 unless it is all digits; accepts NULL */
int64_t id_time(snowflake id); /* Unix milliseconds */
bool ids_contain(const GArray *ids, snowflake id); /* accepts NULL */
/* A table of structs that each begin with their id, which is the key. */
GHashTable *id_table_new(GDestroyNotify free_entry);

const char *field_text(const json_t *object, const char *key);
json_int_t field_number(const json_t *object, const char *key);
bool field_flag(const json_t *object, const char *key);
/* An id or a set of permissions. Both travel as decimal strings. */
uint64_t field_id(const json_t *object, const char *key);
/* The ids of a list, which the caller frees; NULL if there is no list. */
GArray *field_ids(const json_t *object, const char *key);

/* Discord's limits count characters, some of them as two. This never counts too few. */
size_t text_units(const char *text);
/* `text` as a JSON string of at most `most` units, ending in an ellipsis if it was cut. */
json_t *text_clipped(const char *text, size_t most);
