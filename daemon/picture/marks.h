/* daemon/picture/marks.h: the labels of places, and the signs for where a player may go. */
#pragma once

#include "daemon/picture/art.h"

enum emphasis { QUIET, OPEN, MARKED };

enum emphasis hex_emphasis(const struct scene *scene, hex_id hex);
enum emphasis edge_emphasis(const struct scene *scene, edge_id edge);
enum emphasis corner_emphasis(const struct scene *scene, corner_id corner);

/* The letter of `hex`, on ground of that colour. */
void paint_hex_label(const struct canvas *c, hex_id hex, struct point at, uint32_t ground);
void paint_marks_under_pieces(const struct canvas *c);
void paint_corner_labels(const struct canvas *c); /* of empty corners; buildings wear theirs */
