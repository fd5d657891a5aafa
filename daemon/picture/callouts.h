/*
 * daemon/picture/callouts.h: explains a picture to a newcomer. A band above the board and one below
 * it hold captions, each with a line to an example of what it names.
 */
#pragma once

#include "daemon/picture/art.h"

/* The board's extent, with room for both bands. */
struct box extent_with_callouts(struct box board);
/* In the units of geometry.h. `extent` is what extent_with_callouts() gave. */
void paint_callouts(const struct canvas *c, struct box extent);
