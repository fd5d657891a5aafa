/* daemon/games/inca/edition.h: the conversation of Rise of the Inca. Its sentences are in inca.txt. */
#pragma once

#include "daemon/edition.h"

extern const struct edition edition_inca;
