/* daemon/table/sample.h: a board that is dealt only to show what a map looks like. */
#pragma once

#include "daemon/table/scene.h"
#include "engine/map.h"

/* Always the same one for a map and a number of players that it takes. The caller frees it. */
struct scene *sample_scene(const struct ruleset *const *games, const struct map *map, int players);
/* What a game on the map is played to, unless the option `points` says otherwise. */
int sample_points(const struct ruleset *const *games, const struct map *map, int players);
