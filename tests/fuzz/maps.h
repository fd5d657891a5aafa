/* tests/fuzz/maps.h: what holds for a map, whichever format it was read from. */
#pragma once

#include "engine/map.h"
#include "tests/fuzz/fuzz.h"

typedef bool map_reader(const struct ruleset *const *games, const char *name, const char *text,
                        struct map *out, struct error *err);

/* A refusal names its line. A map can be played, and deals the same once written and read again. */
void fuzz_map(map_reader *read, const char *data, size_t size);
