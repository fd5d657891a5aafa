/*
 * daemon/picture/sprites.h: what a picture repeats, such as an emblem or a road, is drawn once and
 * then copied. That is much quicker. Sprites last for one picture.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Two designs are the same if their `paint`, `subject` and `variant` are. */
struct design {
	void (*paint)(cairo_t *, const struct design *);
	const void *subject, *variant;
	double reach; /* all of it lies this close to the origin */
};

GArray *sprites_new(void); /* free it with g_array_unref() */
/* Paints `design` around the origin of `cr`, which it moves to the nearest pixel. */
void paint_sprite(GArray *sprites, cairo_t *cr, struct design design);
