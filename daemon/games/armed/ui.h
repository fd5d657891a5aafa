/* daemon/games/armed/ui.h: the conversation of Armed Settlers, for daemon/game_uis.c to list. */
#pragma once

#include "daemon/game_ui.h"

extern const struct game_ui game_ui_armed;
