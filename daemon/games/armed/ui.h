/* daemon/games/armed/ui.h: the conversation of Armed Settlers. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui game_ui_armed;
