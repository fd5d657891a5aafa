/* daemon/play/absence.h: players who go, and who come back or stand in. */
#pragma once

#include "daemon/play/context.h"

/* In a lobby the seat is freed. In a game a computer takes it, with `presence` for its owner. */
void vacate_seat(struct context *ctx, int seat, enum presence presence);
/* Gives the seat to `user`, who may be its owner. */
void fill_seat(struct context *ctx, int seat, const char *user, const char *name);
/* A person has spoken or the channel is back, so a table that had stopped goes on. */
void wake_table(struct context *ctx);
