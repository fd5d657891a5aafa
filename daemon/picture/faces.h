/* daemon/picture/faces.h: what a hex says: its terrain's emblem, its token and its letter. */
#pragma once

#include "daemon/picture/art.h"

/* The emblem, if the terrain has one, `size` from its middle to its side. */
void paint_emblem(const struct canvas *c, const struct terrain_art *terrain, struct point at,
                  double size);
/* Where the token and the letter of a hex lie. */
struct point token_point(const struct canvas *c, hex_id hex);
struct point hex_label_point(const struct canvas *c, hex_id hex);
void paint_faces(const struct canvas *c); /* without the letters */
void paint_hex_labels(const struct canvas *c); /* these go over the pieces */
