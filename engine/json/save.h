/*
 * engine/json/save.h: a game as a snapshot with named fields. Loading replays no rules, and a save
 * keeps its revision and its supply of pieces. Every range is checked, so damage is an error and
 * never a crash. A view's game can be saved too.
 */
#pragma once

#include <jansson.h>

#include "base/json_writer.h"
#include "engine/game.h"

void game_save(struct json_writer *w, const char *key, const struct game *g);
/* `games` is the list of rule sets, here and below. */
bool game_load(const struct ruleset *const *games, const json_t *saved, struct game *out,
               struct error *err);

/* Those that differ from their defaults, under the key "options". */
void options_save(struct json_writer *w, const struct options *o);
bool options_load(const struct ruleset *const *games, const json_t *saved, struct options *out,
                  struct error *err);

void cards_save(struct json_writer *w, const char *key, const struct ruleset *rules,
                const struct cards *cards);
bool cards_load(const struct ruleset *rules, const json_t *saved, struct cards *out,
                struct error *err);

/* The indices of the members that are true; nothing if none is. */
void set_save(struct json_writer *w, const char *key, const bool members[], int count);
