#include "daemon/games/inca/art_emblems.h"

#include "daemon/picture/emblems.h"
#include "daemon/picture/shapes.h"

void emblem_stone_wall(cairo_t *cr)
{
	slab(cr, -0.52, 0.37, 0.76, 0.56, 0.13);
	slab(cr, 0.44, 0.37, 0.94, 0.56, 0.13);
	slab(cr, -0.24, -0.3, 0.86, 0.56, 0.13);
	slab(cr, 0.51, -0.23, 0.42, 0.42, 0.13);
	fill_rimmed(cr, 0xe9dfd2, 0x48301f, EMBLEM_RIM);
}

void emblem_llama(cairo_t *cr)
{
	const uint32_t dark = 0x2c3328;

	slab(cr, 0.17, 0.12, 1.24, 0.56, 0.27);
	slab(cr, -0.33, -0.2, 0.32, 0.9, 0.15);
	slab(cr, -0.52, -0.5, 0.62, 0.3, 0.14);
	oval(cr, -0.28, -0.72, 0.07, 0.17, 15);
	oval(cr, 0.82, -0.08, 0.17, 0.09, -35);
	slab(cr, -0.22, 0.52, 0.19, 0.52, 0.06);
	slab(cr, 0.55, 0.52, 0.19, 0.52, 0.06);
	fill_rimmed(cr, WHITE, dark, EMBLEM_RIM);
	cairo_rectangle(cr, -0.02, -0.16, 0.48, 0.38);
	fill(cr, 0xd6405f);
	disc(cr, -0.5, -0.53, 0.05);
	fill(cr, dark);
}

static void potato(cairo_t *cr, struct point at, double degrees)
{
	const uint32_t rim = 0x47290f;

	enter(cr, at, 1);
	oval(cr, 0, 0, 0.5, 0.34, degrees);
	fill_rimmed(cr, 0xb9803f, rim, EMBLEM_RIM);
	disc(cr, -0.2, -0.02, 0.05);
	disc(cr, 0.08, 0.12, 0.05);
	disc(cr, 0.2, -0.1, 0.05);
	fill(cr, rim);
	cairo_restore(cr);
}

void emblem_potatoes(cairo_t *cr)
{
	potato(cr, (struct point){ 0.02, -0.27 }, -20);
	potato(cr, (struct point){ -0.47, 0.3 }, 18);
	potato(cr, (struct point){ 0.47, 0.32 }, -14);
}

void emblem_fish(cairo_t *cr)
{
	const uint32_t rim = 0x123a57;

	polygon(cr, 0.4, 0, 0.98, -0.44, 0.84, 0, 0.98, 0.44);
	polygon(cr, -0.35, -0.35, 0.15, -0.66, 0.2, -0.2);
	fill_rimmed(cr, 0xffb27a, rim, EMBLEM_RIM);
	cairo_move_to(cr, -0.98, 0);
	cairo_curve_to(cr, -0.6, -0.6, 0.2, -0.55, 0.6, 0);
	cairo_curve_to(cr, 0.2, 0.55, -0.6, 0.6, -0.98, 0);
	fill_rimmed(cr, 0xf2f8fb, rim, EMBLEM_RIM);
	cairo_move_to(cr, -0.38, -0.24);
	cairo_curve_to(cr, -0.26, -0.1, -0.26, 0.1, -0.38, 0.24);
	stroke(cr, rim, EMBLEM_RIM);
	disc(cr, -0.62, -0.06, 0.075);
	fill(cr, rim);
}

/* From the origin upwards. */
static void pointed_leaf(cairo_t *cr, double length, double width)
{
	cairo_move_to(cr, 0, 0);
	cairo_curve_to(cr, width, -0.3 * length, width, -0.75 * length, 0, -length);
	cairo_curve_to(cr, -width, -0.75 * length, -width, -0.3 * length, 0, 0);
	cairo_close_path(cr);
}

void emblem_coca(cairo_t *cr)
{
	const uint32_t rim = 0x0c3528;
	const double leans[] = { -0.95, 0.95, 0 };

	for (int i = 0; i < COUNT_OF(leans); i++) {
		enter(cr, (struct point){ 0, 0.6 }, 1);
		cairo_rotate(cr, leans[i]);
		pointed_leaf(cr, leans[i] == 0 ? 1.38 : 1.2, 0.42);
		fill_rimmed(cr, 0xcdf08a, rim, EMBLEM_RIM);
		segment(cr, 0, 0.12, 0, -0.9);
		stroke(cr, rim, EMBLEM_RIM);
		cairo_restore(cr);
	}
}

void emblem_feather(cairo_t *cr)
{
	const uint32_t rim = 0x0c3528;

	enter(cr, (struct point){ -0.62, 0.42 }, 1);
	cairo_rotate(cr, 1.0);
	pointed_leaf(cr, 1.9, 0.5);
	fill_rimmed(cr, 0xff6152, rim, EMBLEM_RIM);
	pointed_leaf(cr, 1.25, 0.42);
	fill(cr, 0xffd84a);
	pointed_leaf(cr, 0.65, 0.26);
	fill(cr, WHITE);
	segment(cr, 0, 0.42, 0, -1.55);
	for (int i = 0; i < 3; i++) {
		segment(cr, 0, -0.45 - 0.35 * i, 0.33, -0.72 - 0.35 * i);
		segment(cr, 0, -0.45 - 0.35 * i, -0.33, -0.72 - 0.35 * i);
	}
	stroke(cr, rim, EMBLEM_RIM);
	cairo_restore(cr);
}
