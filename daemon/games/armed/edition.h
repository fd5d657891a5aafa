/* daemon/games/armed/edition.h: the conversation of Armed Settlers, for daemon/editions.c to list. */
#pragma once

#include "daemon/edition.h"

extern const struct edition edition_armed;
