/* daemon/picture/marks.h: the labels of places, and the signs for where a player may go. */
#pragma once

#include "daemon/picture/art.h"

enum emphasis { QUIET, OPEN, MARKED };

enum emphasis hex_emphasis(const struct scene *scene, hex_id hex);
enum emphasis edge_emphasis(const struct scene *scene, edge_id edge);
enum emphasis corner_emphasis(const struct scene *scene, corner_id corner);

bool is_at_sea(const struct canvas *c, corner_id corner); /* it touches no land */

/* The letter of `hex`, on ground of that colour. */
void paint_hex_label(const struct canvas *c, hex_id hex, struct point at, uint32_t ground);
void paint_edge_marks(const struct canvas *c); /* these go under the pieces */
/* Around the buildings that are open or marked. They go under the tokens and harbors. */
void paint_rings(const struct canvas *c);
void paint_corner_labels(const struct canvas *c); /* of the empty corners */
