/* daemon/picture/pieces.h: roads, buildings and the robber, and how their owners are told apart. */
#pragma once

#include "daemon/picture/art.h"

enum pattern { PATTERN_PLAIN, PATTERN_LINE, PATTERN_BARS, PATTERN_DOTS, PATTERN_BLOCK };

/* Pieces wear a pattern as well as a colour, so that nobody needs to see the colour. */
struct player_style {
	uint32_t colour;
	enum pattern pattern;
	uint32_t tint; /* in a terminal, whether that is dark or light */
};

const struct player_style *player_style_of(const struct scene *scene, int seat);
/* Fills the path, with a dark and a light rim so that it stands out on any ground. */
void fill_piece(cairo_t *cr, const struct player_style *style);
/* The pattern alone, on a level band that is centred on `at`. */
void paint_pattern(cairo_t *cr, const struct player_style *style, struct point at, double length,
                   double height);

/* See struct piece_art. */
void paint_road(cairo_t *cr, const struct player_style *style);
void paint_ship(cairo_t *cr, const struct player_style *style);
void paint_settlement(cairo_t *cr, const struct player_style *style);
void paint_city(cairo_t *cr, const struct player_style *style);
void paint_robber(cairo_t *cr, struct point at, bool recent);
struct point robber_point(const struct board *b, hex_id hex); /* where it stands on that hex */

/* The robber and every piece on the board, buildings with the numbers of their corners. */
void paint_pieces(const struct canvas *c);
