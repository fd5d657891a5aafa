/*
 * daemon/parse/places.h: reads corners, edges and hexes, by their labels or by their tokens.
 *
 * Each reader fills its place into `m`, whose rule and seat say which places are legal. Where the
 * words fit several of those, it lists them and refuses. Where they fit only places that are not
 * legal, it takes one, so that the rules can say what is wrong with it. With no words, it takes the
 * only legal place, or lists them all.
 */
#pragma once

#include "daemon/play/context.h"

bool read_corner(struct context *ctx, const char *text, struct move *m);
bool read_edge(struct context *ctx, const char *text, struct move *m);
/* Moves `*text` past the hex, since a player may follow it. */
bool read_hex(struct context *ctx, const char **text, struct move *m);
