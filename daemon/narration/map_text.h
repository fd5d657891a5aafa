/* daemon/narration/map_text.h: what players are told of a map. */
#pragma once

#include "daemon/narration/narrator.h"
#include "engine/map.h"

struct post *map_players(const struct narrator *n, const struct map *map); /* "2 to 6 players" */
/* Its title and description, its house rules, and how it differs from where it was made. */
void tell_map(const struct narrator *n, struct post *post, const struct map *map, int points);
