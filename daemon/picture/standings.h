/* daemon/picture/standings.h: draws a tournament's standings. */
#pragma once

#include "daemon/picture/picture.h"

enum {
	STANDING_PLACE,
	STANDING_NAME,
	STANDING_WINS,
	STANDING_POINTS,
	STANDING_SHARE,
	STANDING_CELLS
};

struct standings_row {
	const char *cells[STANDING_CELLS];
	bool leads; /* it is highlighted */
	bool is_out; /* it is greyed */
};

/* The first row has the headings. Without fonts it fails, as picture_draw() does. */
bool standings_draw(const char *title, const struct standings_row rows[], int count,
                    struct picture *out, struct error *err);
