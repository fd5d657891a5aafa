/* daemon/games/armed/art.h: how Armed Settlers looks. */
#pragma once

#include "daemon/picture/art.h"

extern const struct art art_armed;

/* art_units.c: a unit is a counter with its outline, its name and its strength. */
void paint_counters(const struct canvas *c);
double paint_reserve(const struct canvas *c, int seat); /* see `paint_gauge` in struct art */

/* art_sketch.c */
void sketch_forces(const struct scene *scene, struct sheet *sheet);
void sketch_unit_list(const struct scene *scene, struct post *out);
