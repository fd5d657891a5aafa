#include "daemon/picture/symbols.h"

#include "daemon/picture/pieces.h"

enum shape { DISC, SQUARE, TRIANGLE, STAR, DIAMOND, CROSS, WEDGE, BAR, SHAPES };

static_assert((int)SHAPES >= MAX_SEATS, "each seat needs a shape of its own");

static void add_shape(cairo_t *cr, enum shape shape)
{
	switch (shape) {
	case DISC:
		disc(cr, 0, 0, 0.9);
		break;
	case SQUARE:
		cairo_rectangle(cr, -0.8, -0.8, 1.6, 1.6);
		break;
	case TRIANGLE:
		polygon(cr, 0, -1.05, 1.05, 0.8, -1.05, 0.8);
		break;
	case STAR:
		polygon(cr, 0, -1.15, 0.32, -0.35, 1.19, -0.29, 0.52, 0.27, 0.73, 1.11, 0, 0.65,
		        -0.73, 1.11, -0.52, 0.27, -1.19, -0.29, -0.32, -0.35);
		break;
	case DIAMOND:
		polygon(cr, 0, -1.15, 0.85, 0, 0, 1.15, -0.85, 0);
		break;
	case CROSS:
		cairo_rectangle(cr, -1, -0.33, 2, 0.66);
		cairo_rectangle(cr, -0.33, -1, 0.66, 2);
		break;
	case WEDGE:
		polygon(cr, 0, 1.05, -1.05, -0.8, 1.05, -0.8);
		break;
	default:
		cairo_rectangle(cr, -0.38, -1.05, 0.76, 2.1);
	}
}

uint32_t chart_colour(const struct scene *scene, int seat)
{
	return blend(player_style_of(scene, seat)->colour, WHITE, 0.18);
}

void add_symbol(cairo_t *cr, int seat, struct point at, double radius)
{
	enter(cr, at, radius);
	add_shape(cr, seat);
	cairo_restore(cr);
}

void paint_symbol(cairo_t *cr, const struct scene *scene, int seat, struct point at, double radius)
{
	add_symbol(cr, seat, at, radius);
	fill_rimmed(cr, chart_colour(scene, seat), PANEL, radius / 5);
}
