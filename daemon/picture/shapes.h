/* daemon/picture/shapes.h: shorthand for cairo's paths and paint. Colours are 0xRRGGBB. */
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/array.h"
#include "daemon/picture/geometry.h"
#include "daemon/picture/picture.h"
#include "daemon/picture/png.h"

enum {
	INK = 0x1c2430,
	WHITE = 0xffffff,
	PAPER = 0xfff8e6,
	SAND = 0xecdcb0,
	SEA = 0x2f7fb5,
	SHALLOWS = 0x4a9bcb,
	HIGHLIGHT = 0xffe14a,
	/* Figures stand on a dark panel, in rows. */
	PANEL = 0x17212e,
	ROW = 0x223042,
	ROW_ON_TURN = 0x3a5272,
	FAINT = 0xa9b8cb,
};

/* `from` at 0 and `to` at 1. */
uint32_t blend(uint32_t from, uint32_t to, double part);
/* INK or WHITE, whichever stands out more on `ground`. */
uint32_t ink_on(uint32_t ground);

/* A context with the settings that all artwork expects. The caller destroys it. */
cairo_t *start_painting(cairo_surface_t *surface);
/* The same for an image in memory. */
cairo_t *paint_on(const struct image *image);
/* Destroys `cr`, frees the pixels of `image`, on which it painted, and gives them as a PNG. */
bool finish_painting(cairo_t *cr, const struct image *image, struct picture *out,
                     struct error *err);
/* Saves the state and moves the origin to `at`. Undo it with cairo_restore(). */
void enter(cairo_t *cr, struct point at, double scale);

/* These add to the path. */
void disc(cairo_t *cr, double x, double y, double radius);
void oval(cairo_t *cr, double x, double y, double rx, double ry, double degrees);
void slab(cairo_t *cr, double x, double y, double width, double height, double rounding);
void hexagon(cairo_t *cr, struct point centre, double radius);
void segment(cairo_t *cr, double x0, double y0, double x1, double y1);
void polygon_through(cairo_t *cr, const double *xy, int count);
#define polygon(cr, ...) \
	polygon_through(cr, (const double[]){ __VA_ARGS__ }, \
	                COUNT_OF(((const double[]){ __VA_ARGS__ })) / 2)

void use_colour(cairo_t *cr, uint32_t colour, double opacity);
/* These use the path up. */
void fill(cairo_t *cr, uint32_t colour);
void stroke(cairo_t *cr, uint32_t colour, double width);
/* The rim lies outside the path, so shapes that overlap get one rim around them all. */
void fill_rimmed(cairo_t *cr, uint32_t colour, uint32_t rim, double width);
