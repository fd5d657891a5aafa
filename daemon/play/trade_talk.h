/* daemon/play/trade_talk.h: finds trade talk in a line that begins with no command. */
#pragma once

#include "daemon/play/context.h"

/*
 * The command that the sender's folded `text` stands for, or NULL if it is other talk. Unless the
 * line `was_called` for the bot, that needs the option `talk`. It writes nothing.
 */
const char *command_for_trade_talk(struct context *ctx, const char *text, bool was_called);
