/* config/maps.h: the maps that can be played: the built-in ones, and the files of the operator. */
#pragma once

#include <glib.h>

#include "engine/map.h"

struct config;

/*
 * Adds those in the operator's folder, with a warning for each file that is no map. It fails if the
 * folder cannot be read, or if the config names a map that is not there.
 */
bool config_add_maps(struct config *config, struct error *err);
/* The list ends with NULL and belongs to `config`. The built-in maps come first. */
const struct map *const *config_maps(const struct config *config);
/* `name` is as the option `map` keeps it. NULL if there is none. */
const struct map *config_map(const struct config *config, const char *name);

/*
 * Reads a map, which gets the name of its file. One that ends in .game is in the format of
 * Pioneers. An error names the file.
 */
bool map_file_read(const struct ruleset *const *games, const char *path, struct map *out,
                   struct error *err);
