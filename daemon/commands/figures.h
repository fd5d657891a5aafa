/* daemon/commands/figures.h: `!status TOPIC` and `!status PLAYER`. All that they show is public. */
#pragma once

#include "daemon/play/context.h"

/* The context has a game, which may be over. */
bool show_figures(struct context *ctx, const char *args);
void show_seat(struct context *ctx, int seat);
