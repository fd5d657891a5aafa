/* adapters/matrix/common/objects.h: small additions to Jansson, for building JSON. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* The object under `key`, which is added if there is none. It is borrowed. */
json_t *object_at(json_t *object, const char *key);
bool array_has_text(const json_t *array, const char *text);
void array_add_once(json_t *array, const char *text);
/* Compact and with sorted keys, which is Matrix's canonical form. Free it with g_free(). */
char *canonical_text(const json_t *value);
