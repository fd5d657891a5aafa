/* daemon/commands/recent_games.h: a player's averages in their last few games, for `!stats`. */
#pragma once

#include "daemon/play/context.h"

/* It reads a limited number of records, so its cost does not grow with the channel's games. */
void tell_recent_games(struct context *ctx, const char *user);
