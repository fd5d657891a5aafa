/*
 * engine/save.h: a game as a snapshot with named fields. Loading replays no rules, so a later rule
 * fix cannot strand a game, and it checks every range, so damage is an error and never a crash.
 * A view's game can be saved too. The caller owns every json_t that is returned.
 */
#pragma once

#include <jansson.h>

#include "engine/game.h"

json_t *game_save(const struct game *g);
bool game_load(const json_t *saved, struct game *out, struct error *err);

/* The options that differ from their defaults. */
json_t *options_save(const struct options *o);
bool options_load(const json_t *saved, struct options *out, struct error *err);

json_t *cards_save(const struct ruleset *rules, const struct cards *cards);
bool cards_load(const struct ruleset *rules, const json_t *saved, struct cards *out,
                struct error *err);
