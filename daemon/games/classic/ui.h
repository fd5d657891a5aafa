/* daemon/games/classic/ui.h: the conversation of classic Catan. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui game_ui_classic;
