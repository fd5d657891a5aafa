/*
 * daemon/picture/geometry.h: where the places of a board lie in the plane.
 * An edge is 1 long, the hex [0,0] is centred on the origin, and y grows downwards.
 */
#pragma once

#include "engine/board.h"

#define HEX_WIDTH 1.7320508075688772

struct point {
	double x, y;
};

struct box {
	double left, top, right, bottom;
};

struct point coord_point(struct coord at);
struct point hex_point(const struct board *b, hex_id hex);
struct point corner_point(const struct board *b, corner_id corner);
struct point edge_point(const struct board *b, edge_id edge); /* its middle */
double edge_angle(const struct board *b, edge_id edge); /* from its lower end to the other */
/* `from` at 0 and `to` at 1. */
struct point point_between(struct point from, struct point to, double part);
/* Grows `box` until it holds all that is within `dx` and `dy` of `centre`. */
void box_include(struct box *box, struct point centre, double dx, double dy);
