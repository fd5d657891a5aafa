/* daemon/games/seafarers/ui.h: the conversation of Seafarers. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui game_ui_seafarers;
