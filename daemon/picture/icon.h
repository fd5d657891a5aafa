/* daemon/picture/icon.h: a kind of card as a small square picture, in its terrain's art. */
#pragma once

#include "daemon/picture/art.h"

GBytes *icon_draw(const struct art *art, int kind); /* a PNG, which the caller owns */
