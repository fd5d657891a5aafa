/* engine/players/routes.h: how long each seat's route could become with a few more roads. */
#pragma once

#include "engine/game.h"

enum { ROADS_AHEAD = 3 };

struct longer_routes {
	uint8_t with[ROADS_AHEAD + 1]; /* so many more roads, or as many as are left in stock */
};

/*
 * An estimate: it follows only trails that begin at a loose end of the seat's pieces, and lets
 * roads and ships join anywhere.
 */
void find_longer_routes(const struct game *g, struct longer_routes out[MAX_SEATS]);
