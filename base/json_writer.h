/*
 * base/json_writer.h: writes compact JSON straight into a string. Jansson reads all our JSON, but
 * it can only write a tree, and building one would take a third of the time of every command.
 *
 * Each value is written under `key`, which is one of our own words and is not escaped. In a list,
 * and at the top, `key` is NULL.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start it zeroed. Setting `length` back to what it was takes back all that was written since. */
struct json_writer {
	char *text;
	size_t length, room;
};

/* Returns the text, which the caller frees. */
char *jw_finish(struct json_writer *w);

void jw_object(struct json_writer *w, const char *key);
void jw_end_object(struct json_writer *w);
void jw_list(struct json_writer *w, const char *key);
void jw_end_list(struct json_writer *w);
/* Takes back the object or list that was begun at the length `start`, if it has ended empty. */
void jw_drop_if_empty(struct json_writer *w, size_t start);

void jw_int(struct json_writer *w, const char *key, int64_t number);
/* Writes nothing if `text` is NULL. A byte that is not UTF-8 becomes a question mark. */
void jw_string(struct json_writer *w, const char *key, const char *text);
/* `json` is JSON already: "true", "null", or what another writer has finished. */
void jw_raw(struct json_writer *w, const char *key, const char *json);
