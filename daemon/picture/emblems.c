#include "daemon/picture/emblems.h"

#include <math.h>

#include "daemon/picture/shapes.h"

static void fir(cairo_t *cr, struct point at, double scale, uint32_t green)
{
	const uint32_t rim = 0x10351f;

	enter(cr, at, scale);
	cairo_rectangle(cr, -0.08, 0.5, 0.16, 0.28);
	fill_rimmed(cr, 0xa9713c, rim, EMBLEM_RIM);
	polygon(cr, 0, -0.8, 0.32, -0.28, 0.17, -0.28, 0.45, 0.14, 0.28, 0.14, 0.56, 0.54, -0.56,
	        0.54, -0.28, 0.14, -0.45, 0.14, -0.17, -0.28, -0.32, -0.28);
	fill_rimmed(cr, green, rim, EMBLEM_RIM / scale);
	cairo_restore(cr);
}

void emblem_trees(cairo_t *cr)
{
	fir(cr, (struct point){ -0.66, 0.2 }, 0.72, 0x6fc06a);
	fir(cr, (struct point){ 0.66, 0.2 }, 0.72, 0x6fc06a);
	fir(cr, (struct point){ 0, 0 }, 1, 0xa2df8a);
}

void emblem_bricks(cairo_t *cr)
{
	for (int row = 0; row < 3; row++) {
		for (int i = 0; i <= row; i++)
			cairo_rectangle(cr, (i - row / 2.0) * 0.68 - 0.29, row * 0.43 - 0.56, 0.58,
			                0.33);
	}
	fill_rimmed(cr, 0xf7b48a, 0x5b2412, EMBLEM_RIM);
}

void emblem_sheep(cairo_t *cr)
{
	const uint32_t dark = 0x2c3328;

	segment(cr, -0.2, 0.3, -0.2, 0.72);
	segment(cr, 0.45, 0.3, 0.45, 0.72);
	stroke(cr, dark, 0.17);
	for (int i = 0; i < 8; i++)
		disc(cr, 0.13 + 0.53 * cos(i * M_PI_4), -0.08 + 0.3 * sin(i * M_PI_4), 0.27);
	disc(cr, 0.13, -0.08, 0.35);
	fill_rimmed(cr, WHITE, dark, EMBLEM_RIM);
	oval(cr, -0.72, -0.16, 0.34, 0.24, -50);
	oval(cr, -0.42, -0.34, 0.2, 0.09, 25);
	fill(cr, dark);
	disc(cr, -0.74, -0.24, 0.05);
	fill(cr, WHITE);
}

static void ear_of_wheat(cairo_t *cr, double lean)
{
	const uint32_t rim = 0x573505;

	enter(cr, (struct point){ lean * 0.35, 0.78 }, 1);
	cairo_rotate(cr, lean);
	segment(cr, 0, 0, 0, -0.7);
	stroke(cr, rim, 0.09);
	for (int i = 0; i < 3; i++) {
		oval(cr, -0.125, -0.58 - i * 0.26, 0.165, 0.075, 50);
		oval(cr, 0.125, -0.58 - i * 0.26, 0.165, 0.075, -50);
	}
	oval(cr, 0, -1.38, 0.075, 0.16, 0);
	fill_rimmed(cr, 0xffe9a0, rim, EMBLEM_RIM * 0.85);
	cairo_restore(cr);
}

void emblem_wheat(cairo_t *cr)
{
	ear_of_wheat(cr, -0.52);
	ear_of_wheat(cr, 0.52);
	ear_of_wheat(cr, 0);
}

static void peak(cairo_t *cr, struct point at, double scale)
{
	enter(cr, at, scale);
	polygon(cr, 0, -1.4, 0.85, 0, -0.85, 0);
	fill_rimmed(cr, 0x5d6880, 0x232a3a, EMBLEM_RIM / scale);
	polygon(cr, 0, -1.4, 0.85, 0, 0.2, 0);
	fill(cr, 0x434c61);
	polygon(cr, 0, -1.4, 0.36, -0.8, 0.17, -0.9, 0, -0.7, -0.17, -0.9, -0.36, -0.8);
	fill(cr, WHITE);
	cairo_restore(cr);
}

void emblem_mountains(cairo_t *cr)
{
	peak(cr, (struct point){ 0.48, 0.66 }, 0.68);
	peak(cr, (struct point){ -0.22, 0.66 }, 1);
}

void emblem_cactus(cairo_t *cr)
{
	slab(cr, 0, 0, 0.32, 1.5, 0.16);
	slab(cr, -0.45, -0.08, 0.24, 0.66, 0.12);
	slab(cr, -0.27, 0.14, 0.6, 0.24, 0.12);
	slab(cr, 0.45, -0.26, 0.24, 0.6, 0.12);
	slab(cr, 0.27, -0.06, 0.6, 0.24, 0.12);
	fill_rimmed(cr, 0x86ad62, 0x48552c, EMBLEM_RIM);
}

void emblem_coins(cairo_t *cr)
{
	const uint32_t rim = 0x4a2c05;

	for (int i = 0; i < 4; i++) {
		slab(cr, -0.42, 0.5 - i * 0.3, 1, 0.24, 0.12);
		fill_rimmed(cr, 0xffcf33, rim, EMBLEM_RIM);
	}
	disc(cr, 0.45, 0.1, 0.52);
	fill_rimmed(cr, 0xffe36e, rim, EMBLEM_RIM);
	disc(cr, 0.45, 0.1, 0.32);
	stroke(cr, 0xd99a0b, 0.09);
}

void emblem_cloud(cairo_t *cr)
{
	disc(cr, -0.5, 0.2, 0.4);
	disc(cr, 0.02, -0.1, 0.58);
	disc(cr, 0.55, 0.22, 0.38);
	slab(cr, 0, 0.35, 1.1, 0.5, 0.1);
	fill_rimmed(cr, WHITE, 0x8793a3, EMBLEM_RIM);
}
