/*
 * daemon/table/point_cards.h: the names of point cards (C4). To the rules they are all alike, so
 * the table deals the names, in an order that is secret and tells nothing of who else has one.
 */
#pragma once

#include "daemon/table/table.h"

enum { POINT_CARD_NAMES = 5 };

extern const char *const point_card_names[POINT_CARD_NAMES];

/* Gives each point card that has no name one that no other has. */
void name_point_cards(struct table *t);
