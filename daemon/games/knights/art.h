/* daemon/games/knights/art.h: how Cities & Knights looks. */
#pragma once

#include "daemon/picture/art.h"
#include "engine/games/knights/knights.h"

enum { BRASS = 0xf0b92b, STONE = 0xb8bcc4 };

extern const struct art art_knights, art_knights_at_sea;

/* art_pieces.c */
extern const struct piece_art knights_pieces[];
const struct piece_art *special_piece(const struct game *g, corner_id corner);
void paint_merchant(const struct canvas *c);

/* art_strip.c */
void emblem_paper(cairo_t *cr);
void emblem_cloth(cairo_t *cr);
void emblem_coin(cairo_t *cr);
double paint_tracks(const struct canvas *c, int seat);
void paint_barbarians(const struct canvas *c);
