/* daemon/games/inca/ui.h: the conversation of Rise of the Inca. Its sentences are in inca.txt. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui game_ui_inca;
