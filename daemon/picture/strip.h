/* daemon/picture/strip.h: the panel under the board: a key to the terrains, and the players. */
#pragma once

#include "daemon/picture/art.h"

enum { STRIP_WIDTH = 1000, PANEL_HEIGHT = 62 };

/* From the origin, in units of which STRIP_WIDTH span the picture. */
int strip_height(const struct canvas *c);
void paint_strip(const struct canvas *c);

/* Words that the sketch shares. The caller frees them. */
char *stage_words(const struct game *g); /* "Turn 12 · 10 to win" */
char *points_words(const struct game *g, int seat);
char *terrain_words(const struct ruleset *rules, int terrain);
