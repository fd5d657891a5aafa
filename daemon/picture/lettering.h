/* daemon/picture/lettering.h: one line of plain text on a picture. Any thread may call these. */
#pragma once

#include "daemon/picture/shapes.h"

/* Lengths are in the current units of the cairo context, which must not be rotated. */
struct lettering {
	double size;
	uint32_t colour;
	double room; /* the most that it may be wide, or 0 */
	bool from_left; /* it starts at its point; otherwise it is centred there */
	bool shorten; /* what lacks room ends in an ellipsis; otherwise it gets smaller */
};

/* Capitals and digits come out centred on the height of `at`. Returns the width. */
double letter(cairo_t *cr, struct point at, const char *text, struct lettering how);
