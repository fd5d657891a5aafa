/* daemon/parse/regions.h: reads a part of the board to look at, whatever may be done there. */
#pragma once

#include "daemon/table/roster.h"
#include "daemon/table/scene.h"

/*
 * Takes a direction ("north-east"), a hex ("K", "ore 8"), a corner, an edge or a player, and adds
 * its places to `out`. Returns false if the words name none.
 */
bool parse_region(const struct game *g, const struct roster *roster, const char *text,
                  struct places *out);
/* Adds the places of a seat's pieces. */
void region_of_seat(const struct game *g, int seat, struct places *out);
