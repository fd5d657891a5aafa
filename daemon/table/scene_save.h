/* daemon/table/scene_save.h: a scene as JSON, which is how a picture waits to be drawn. */
#pragma once

#include "daemon/picture/picture.h"

json_t *scene_save(const struct scene *scene);
bool scene_load(const json_t *saved, struct scene *out);

json_t *places_save(const struct places *places);
/* Marks are only decoration, so any that make no sense are passed over. */
void places_load(const json_t *saved, struct places *out);
