/* daemon/play/absence.h: players who go, and who come back or stand in. */
#pragma once

#include "daemon/play/context.h"

/* In a lobby the seat is freed. In a game a computer takes it, with `presence` for its owner. */
void vacate_seat(struct context *ctx, int seat, enum presence presence);
void kick_player(struct context *ctx, int seat);
/* Its owner takes the last place. The game ends if at most one seat is left to win it. */
void resign_seat(struct context *ctx, int seat);
/* Gives the seat to `user`, who may be its owner. */
void fill_seat(struct context *ctx, int seat, const char *user, const char *name);
/* The same, and tells the channel. */
void substitute(struct context *ctx, int seat, const char *user, const char *name);
/* The seat's owner is no longer in the channel, so their private commands no longer reach it. */
void depart_from_channel(struct context *ctx, int seat);
/* They are there again, so their private commands reach it. */
void rejoin_channel(struct context *ctx, int seat);
/* The same, and they play their seat if it was only their departure that took it. */
void return_to_channel(struct context *ctx, int seat);
/* A person has spoken or the channel is back, so a table that had stopped goes on. */
void wake_table(struct context *ctx);
