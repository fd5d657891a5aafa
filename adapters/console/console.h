/*
 * adapters/console/console.h: standard input and output as a chat platform (docs/console.md).
 * Its settings are `json` (set or not), `user` (who speaks first at the prompt) and `opening`
 * (a command that is played first, unless a game is under way).
 */
#pragma once

#include "adapters/adapter.h"

/* They differ only in how they show the board, and share their games. */
extern const struct adapter_ops console_with_sketches, console_with_pictures;
