/*
 * daemon/play/restart.h: takes a game that has only just begun back to its lobby. The lobby has a
 * new seed, since everyone has seen the old board.
 */
#pragma once

#include "daemon/play/context.h"

/* Whether the game is running, and no person has made a move in it. */
bool may_restart(const struct table *t);
/*
 * Whether the sender opened the table, and somebody else then started a game of two people before
 * the sender could stop it. Until their first move, the sender may back out of that alone.
 */
bool was_rushed(const struct context *ctx);

/* Seats a newcomer too, unless `user` is empty. */
void restart_with(struct context *ctx, const char *user, const char *name);
/* The owner of `seat` is left out, and cannot join again. */
void restart_without(struct context *ctx, int seat);
