/* daemon/picture/framing.h: which part of the board a picture shows, so that a phone can read it.
 */
#pragma once

#include "daemon/picture/art.h"

struct box whole_board(const struct canvas *c); /* it needs no scene */
/* All of the board, or the part around the scene's focus or, if it is large, around a decision. */
struct box part_to_show(const struct canvas *c);
/* How much smaller than usual things look where `extent` is shown; 1 unless that is too small. */
double distance_of(const struct canvas *c, struct box extent);
