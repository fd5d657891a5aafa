/*
 * daemon/picture/charts.h: the charts of a recap, in pixels. Each is as wide as the picture, and
 * hangs from the origin.
 */
#pragma once

#include "daemon/picture/lettering.h"
#include "daemon/picture/picture.h"

enum { CHART_MARGIN = 16, SMALL_LETTERS = 22, LARGE_LETTERS = 26 };

int points_chart_height(const struct scene *scene);
void paint_points_chart(cairo_t *cr, const struct scene *scene);
int chances_chart_height(const struct scene *scene);
void paint_chances_chart(cairo_t *cr, const struct scene *scene);
int dice_chart_height(const struct scene *scene);
void paint_dice_chart(cairo_t *cr, const struct scene *scene);

/* The seat's symbol, centred on `at`, and then its name within `room`. */
void paint_seat_key(cairo_t *cr, const struct scene *scene, int seat, struct point at, double room);
