/*
 * engine/json/fields.h: turns the structs that field tables describe into JSON and back, for
 * records and saved games alike. The caller owns every json_t that is returned.
 */
#pragma once

#include <jansson.h>

#include "engine/field.h"
#include "engine/game.h"

/* What names and ranges mean. */
struct dialect {
	const struct ruleset *rules;
	const struct board *board;
	int players;
	bool coordinates; /* places are written as in records, not as ids */
};

/* Both accept NULL for `fields`. */
void fields_write(const struct dialect *d, const struct field *fields, const void *base,
                  json_t *object);
bool fields_read(const struct dialect *d, const struct field *fields, const json_t *object,
                 void *base, struct error *err);

/* Takes 3.0 for 3, as some languages write it. */
bool read_integer(const json_t *json, int min, int max, int *out, struct error *err);
/* The index of `text`, which may be NULL, among `names`, in any case. */
bool read_name(const char *text, const char *const *names, int count, int *out, struct error *err);

/* A place of the type FIELD_HEX, FIELD_CORNER or FIELD_EDGE. */
json_t *place_write(const struct dialect *d, enum field_type type, int id);
bool place_read(const struct dialect *d, enum field_type type, const json_t *json, int *out,
                struct error *err);
json_t *coord_write(struct coord at);
bool coord_read(const json_t *json, int limit, struct coord *out, struct error *err);

/* The "hexes" and "harbors" of a board, which must suit the rule set and the number of players. */
json_t *board_write(const struct dialect *d);
/* `out` is the dialect's board. */
bool board_read(const struct dialect *d, const json_t *json, struct board *out, struct error *err);
