/*
 * engine/json/fields.h: turns the structs that field tables describe into JSON and back, for
 * records and saved games alike.
 */
#pragma once

#include <jansson.h>

#include "base/json_writer.h"
#include "engine/field.h"
#include "engine/game.h"

/* What a field's names and ranges refer to. Only fields of places need the board. */
struct field_context {
	const struct ruleset *rules;
	const struct board *board;
	int players;
	bool coordinates; /* places are written as in records, not as ids */
	const struct setup *setup; /* that of a record's header; otherwise NULL */
	bool on_map; /* so the board may have any shape */
};

/* Whether its blank is "none": NO_SEAT, NO_HEX and the like, which have all their bits set. */
static inline bool field_has_none(const struct field *f)
{
	return f->type >= FIELD_SEAT && f->type <= FIELD_NAME;
}

/* The field `f`, with the names of the rule set's terrains. `names` is the room for those. */
static inline struct field named_by_terrains(struct field f, const struct ruleset *rules,
                                             const char *names[MAX_TERRAINS])
{
	for (f.name_count = 0; f.name_count < rules->terrain_count; f.name_count++)
		names[f.name_count] = rules->terrains[f.name_count].name;
	f.names = names;
	return f;
}

/* Both accept NULL for `fields`. They are members of an object that the caller begins and ends. */
void fields_write(struct json_writer *w, const struct field_context *ctx,
                  const struct field *fields, const void *base);
bool fields_read(const struct field_context *ctx, const struct field *fields, const json_t *object,
                 void *base, struct error *err);

/* Takes 3.0 for 3, as some languages write it. */
bool read_integer(const json_t *json, int min, int max, int *out, struct error *err);
/* The index of `text`, which may be NULL, among `names`, in any case. */
bool read_name(const char *text, const char *const *names, int count, int *out, struct error *err);

/* A place of the type FIELD_HEX, FIELD_CORNER or FIELD_EDGE. */
void place_write(struct json_writer *w, const char *key, const struct field_context *ctx,
                 enum field_type type, int id);
bool place_read(const struct field_context *ctx, enum field_type type, const json_t *json, int *out,
                struct error *err);
bool coord_read(const json_t *json, int limit, struct coord *out, struct error *err);

/* The options that differ from their defaults; for a record, only those that change a rule. */
void options_write(struct json_writer *w, const struct options *o, bool for_record);
/* The member "revision", which is left out where it is 1. `o` has its rule set already. */
void revision_write(struct json_writer *w, const struct options *o);
bool revision_read(const json_t *object, struct options *o, struct error *err);

/* The members "hexes" and "harbors". */
void board_write(struct json_writer *w, const struct field_context *ctx);
/* `out` is the context's board. It must suit the rule set and the number of players. */
bool board_read(const struct field_context *ctx, const json_t *json, struct board *out,
                struct error *err);
