/* daemon/commands/complete.h: ways to finish a command that is being typed. It changes nothing. */
#pragma once

#include "daemon/play/context.h"

int complete_command(struct context *ctx, struct completion *out, int most);
