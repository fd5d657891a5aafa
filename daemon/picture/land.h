/* daemon/picture/land.h: the ground under all else: the sea, the shore and the hexes. */
#pragma once

#include "daemon/picture/art.h"

bool is_land(const struct game *g, hex_id hex); /* accepts NO_HEX */
struct box land_extent(const struct canvas *c); /* with its harbors and a margin */
void paint_land(const struct canvas *c, struct box sea);
