/* daemon/play/chain.h: cuts a line into its commands. */
#pragma once

#include "daemon/play/context.h"

enum { MAX_CHAIN = 10 };

/*
 * It cuts at `;`, and where a move plainly follows another: "roll then end", "city 13 and end",
 * "settle 31 road 37". There is at least one part, and none has a prefix. The caller frees them.
 */
char **split_chain(const struct context *ctx, const char *text);
