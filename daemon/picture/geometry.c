#include "daemon/picture/geometry.h"

#include <math.h>

struct point coord_point(struct coord at)
{
	return (struct point){ HEX_WIDTH * (at.q + at.r / 2.0), 1.5 * at.r };
}

struct point hex_point(const struct board *b, hex_id hex)
{
	return coord_point(b->hexes[hex].at);
}

struct point corner_point(const struct board *b, corner_id corner)
{
	const struct coord *around = b->corners[corner].around;
	struct point side = point_between(coord_point(around[0]), coord_point(around[1]), 0.5);

	return point_between(side, coord_point(around[2]), 1.0 / 3);
}

struct point edge_point(const struct board *b, edge_id edge)
{
	const struct coord *beside = b->edges[edge].beside;

	return point_between(coord_point(beside[0]), coord_point(beside[1]), 0.5);
}

double edge_angle(const struct board *b, edge_id edge)
{
	struct point from = corner_point(b, b->edges[edge].ends[0]);
	struct point to = corner_point(b, b->edges[edge].ends[1]);

	return atan2(to.y - from.y, to.x - from.x);
}

struct point point_between(struct point from, struct point to, double part)
{
	return (struct point){ from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part };
}

void box_include(struct box *box, struct point centre, double dx, double dy)
{
	box->left = fmin(box->left, centre.x - dx);
	box->right = fmax(box->right, centre.x + dx);
	box->top = fmin(box->top, centre.y - dy);
	box->bottom = fmax(box->bottom, centre.y + dy);
}
