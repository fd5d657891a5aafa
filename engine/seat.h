/* engine/seat.h: a seat is a player's place in the playing order, from 0. */
#pragma once

enum { MAX_SEATS = 6, NO_SEAT = -1 };
