/* adapters/net/json.h: reads JSON in which strangers chose some of the values. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/*
 * Parses an object or array, or gives NULL. The caller owns the result.
 *
 * Jansson refuses some well-formed JSON, and one such chat message must not make a whole batch
 * unreadable. So \u0000 and half a surrogate pair become U+FFFD, and a number out of range or a
 * value nested hundreds deep becomes null.
 */
json_t *json_from_network(const char *text, size_t size);

/* A field that is missing or of the wrong type reads as nothing, and so does any field of NULL. */
const char *field_text(const json_t *object, const char *key);
json_int_t field_number(const json_t *object, const char *key);
bool field_flag(const json_t *object, const char *key);
