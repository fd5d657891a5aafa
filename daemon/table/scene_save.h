/* daemon/table/scene_save.h: a scene as JSON, which is how a picture waits to be drawn. */
#pragma once

#include <jansson.h>

#include "base/json_writer.h"
#include "daemon/table/scene.h"

void scene_save(struct json_writer *w, const char *key, const struct scene *scene);
bool scene_load(const struct ruleset *const *games, const json_t *saved, struct scene *out);

void places_save(struct json_writer *w, const char *key, const struct places *places);
/* Marks are only decoration, so any that make no sense are passed over. */
void places_load(const json_t *saved, struct places *out);
