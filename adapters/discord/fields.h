/* adapters/discord/fields.h: ids and texts as they are in Discord's JSON. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "adapters/net/json.h"

/* Discord's ids are numbers that grow with time. 0 is none. */
typedef uint64_t snowflake;

/* An id in decimal, by value: `printf("%s", id_text(user).digits)`. */
struct id_text {
	char digits[21];
};

struct id_text id_text(snowflake id);
snowflake id_parse(const char *text); /* 0 unless it is all digits; accepts NULL */
int64_t id_time(snowflake id); /* Unix milliseconds */
int id_shard(snowflake guild, int count); /* which of `count` shards serves it */
bool ids_contain(const GArray *ids, snowflake id); /* accepts NULL */
/* A table of structs that each begin with their id, which is the key. */
GHashTable *id_table_new(GDestroyNotify free_entry);

/* An id or a set of permissions. Both travel as decimal strings. */
uint64_t field_id(const json_t *object, const char *key);
/* The ids of a list, which the caller frees; NULL if there is no list. */
GArray *field_ids(const json_t *object, const char *key);

/* Discord's limits count characters, some of them as two. This never counts too few. */
size_t text_units(const char *text);
/* `text` as a JSON string of at most `most` units, ending in an ellipsis if it was cut. */
json_t *text_clipped(const char *text, size_t most);
