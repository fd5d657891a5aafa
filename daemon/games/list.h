/* daemon/games/list.h: the games that can be played in chat. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct game_ui *const game_uis[]; /* ends with NULL */
