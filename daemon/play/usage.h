/* daemon/play/usage.h: examples of a command that can be sent as they are. */
#pragma once

#include "daemon/play/command.h"

/*
 * Arguments with which the sender could give the command now, or NULL. Where the answer is public
 * they show nothing of a hand, so a move that takes cards then has none.
 */
const char *legal_example(struct context *ctx, const struct command *c);
