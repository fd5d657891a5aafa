/* daemon/games/inca/art.h: how Rise of the Inca looks. */
#pragma once

#include "daemon/picture/art.h"

extern const struct art art_inca;
