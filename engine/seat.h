/* engine/seat.h: a seat is a player's place in the playing order, from 0. */
#pragma once

#include <stdint.h>

enum { MAX_SEATS = 8, NO_SEAT = -1 };

typedef uint8_t seat_set; /* a bit for each seat */
_Static_assert(MAX_SEATS <= 8 * sizeof(seat_set), "widen seat_set");
