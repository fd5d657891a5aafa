/* daemon/commands/available.h: which commands are worth naming to the sender. */
#pragma once

#include "daemon/play/command.h"

/* Whether the options of the table, or else of the channel, leave it in the game. */
bool command_is_in_play(const struct context *ctx, const struct command *c);
/* Whether the sender could use it now. It goes by what is public, so it tells nothing of a hand. */
bool command_is_available(const struct context *ctx, const struct command *c);
