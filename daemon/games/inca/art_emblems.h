/* daemon/games/inca/art_emblems.h: the terrains of the Andes. See struct terrain_art. */
#pragma once

#include <cairo.h>

void emblem_stone_wall(cairo_t *cr);
void emblem_llama(cairo_t *cr);
void emblem_potatoes(cairo_t *cr);
void emblem_fish(cairo_t *cr);
void emblem_coca(cairo_t *cr);
void emblem_feather(cairo_t *cr);
