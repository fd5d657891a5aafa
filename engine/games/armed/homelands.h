/* engine/games/armed/homelands.h: arrangements to start from (A5, A7). */
#pragma once

#include "engine/games/armed/map.h"

extern const uint8_t homeland_numbers[HOMELAND_HEXES];

/* An allowed one, with its tiles in the order of homeland_hex() and its units facing the island. */
struct homeland homeland_plain(int seat);
/* The same, with one of a few layouts that put wood on the 6, for ships and settlements. */
struct homeland homeland_sensible(int seat, struct chance *chance);
