/* daemon/picture/art_sea.h: members of a struct art, for the games that have a pirate. */
#pragma once

#include "daemon/picture/art.h"

extern const struct column column_trade_route;

bool has_pirate(const struct game *g, hex_id hex);
void paint_pirate(const struct canvas *c);
void sketch_pirate(const struct scene *scene, struct sheet *sheet);
void sketch_sea_key(const struct scene *scene, struct post *out);
