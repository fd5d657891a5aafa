/* daemon/picture/land.h: the board before any piece is on it: sea, hexes, tokens and harbors. */
#pragma once

#include "daemon/picture/art.h"

struct coord offshore(const struct game *g, edge_id edge); /* the water beside a harbor */
struct box land_extent(const struct game *g); /* with its harbors and a margin */
void paint_land(const struct canvas *c, struct box sea);
/* The emblem, if the terrain has one, `size` from its middle to its side. */
void paint_emblem(cairo_t *cr, const struct terrain_art *terrain, struct point at, double size);
