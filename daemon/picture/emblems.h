/* daemon/picture/emblems.h: the small drawings that tell terrains apart. See struct terrain_art. */
#pragma once

#include <cairo.h>

#define EMBLEM_RIM 0.07

void emblem_trees(cairo_t *cr);
void emblem_bricks(cairo_t *cr);
void emblem_sheep(cairo_t *cr);
void emblem_wheat(cairo_t *cr);
void emblem_mountains(cairo_t *cr);
void emblem_cactus(cairo_t *cr);
void emblem_coins(cairo_t *cr);
void emblem_cloud(cairo_t *cr);
