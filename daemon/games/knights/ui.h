/* daemon/games/knights/ui.h: Cities & Knights in chat. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui game_ui_knights;
