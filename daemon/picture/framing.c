#include "daemon/picture/framing.h"

#include <math.h>

#include "daemon/picture/land.h"

/* In the units of geometry.h. */
#define USUAL_WIDTH 10.5 /* of five hexes and their harbors, for which the artwork is made */
#define READABLE_WIDTH 13.0
#define LEAST_HEIGHT 7.5
#define TALLEST 1.6 /* times the width, beyond which a picture gets more sea at its sides */
#define MARGIN 1.5 /* as far as the tokens of the hexes beside a corner */

/* A part is worth showing by itself only if it is this much narrower than the whole. */
#define WORTHWHILE 0.8

static double width_of(struct box box)
{
	return box.right - box.left;
}

/* The boards that come from no map have artwork that was made for their size. */
static bool is_large(const struct canvas *c, struct box extent)
{
	return options_map(&c->game->options) && width_of(extent) > READABLE_WIDTH;
}

/* Widens a span to `length` about its middle, and slides it back between `least` and `most`. */
static void stretch(double *from, double *to, double length, double least, double most)
{
	length = fmin(fmax(length, *to - *from), most - least);
	*from = fmax(least, fmin((*from + *to - length) / 2, most - length));
	*to = *from + length;
}

static struct box window_around(struct box places, double width, struct box whole)
{
	stretch(&places.left, &places.right, width, whole.left, whole.right);
	stretch(&places.top, &places.bottom, LEAST_HEIGHT, whole.top, whole.bottom);
	return places;
}

/* It is inside out if there are no places. */
static struct box box_around(const struct board *b, const struct places *one,
                             const struct places *other)
{
	struct box box = { INFINITY, INFINITY, -INFINITY, -INFINITY };

	for (int hex = 0; hex < b->hex_count; hex++) {
		if (one->hexes[hex] || other->hexes[hex])
			box_include(&box, hex_point(b, hex), MARGIN, MARGIN);
	}
	for (int corner = 0; corner < b->corner_count; corner++) {
		if (one->corners[corner] || other->corners[corner])
			box_include(&box, corner_point(b, corner), MARGIN, MARGIN);
	}
	for (int edge = 0; edge < b->edge_count; edge++) {
		for (int end = 0; end < 2 && (one->edges[edge] || other->edges[edge]); end++)
			box_include(&box, corner_point(b, b->edges[edge].ends[end]), MARGIN,
			            MARGIN);
	}
	return box;
}

struct box whole_board(const struct canvas *c)
{
	struct box box = land_extent(c);

	stretch(&box.left, &box.right, (box.bottom - box.top) / TALLEST, -INFINITY, INFINITY);
	return box;
}

struct box part_to_show(const struct canvas *c)
{
	const struct scene *scene = c->scene;
	struct box whole = whole_board(c), part = whole;
	struct box focus = box_around(c->board, &scene->focus, &scene->focus);
	struct box marks = box_around(c->board, &scene->open, &scene->marked);

	if (width_of(focus) > 0)
		return window_around(focus, fmin(USUAL_WIDTH, 0.7 * width_of(whole)), whole);
	if (!scene->close_up || width_of(marks) <= 0)
		return whole;
	if (is_large(c, whole) && width_of(marks) < WORTHWHILE * width_of(whole))
		part = window_around(marks, USUAL_WIDTH, whole);
	if (scene->small) {
		part.top = fmax(whole.top, marks.top);
		part.bottom = fmin(whole.bottom, marks.bottom);
	}
	return part;
}

double distance_of(const struct canvas *c, struct box extent)
{
	return is_large(c, extent) ? width_of(extent) / USUAL_WIDTH : 1;
}
