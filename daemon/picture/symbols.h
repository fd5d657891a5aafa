/* daemon/picture/symbols.h: a shape for each seat, so that a chart can be read without colour. */
#pragma once

#include "daemon/picture/picture.h"
#include "daemon/picture/shapes.h"

/* The colour of the seat's pieces, light enough to show on PANEL. */
uint32_t chart_colour(const struct scene *scene, int seat);
/* Adds the shape to the path. */
void add_symbol(cairo_t *cr, int seat, struct point at, double radius);
/* In that colour, with a rim of PANEL. */
void paint_symbol(cairo_t *cr, const struct scene *scene, int seat, struct point at, double radius);
