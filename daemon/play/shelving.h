/*
 * daemon/play/shelving.h: sets a game aside, so that it no longer holds its channel, and takes it
 * up again. A shelved game keeps its secrets and has no result.
 */
#pragma once

#include "daemon/play/context.h"

/* Whether anyone may clear the open table away: no person plays it, or it has long been silent. */
bool is_deserted(const struct context *ctx);
/* How long that will take if nobody moves. */
int seconds_until_deserted(const struct context *ctx);
void shelve_game(struct context *ctx);
/* The newest of the sender's shelved games in the channel, or 0. */
int64_t shelved_game_of_sender(const struct context *ctx);
/* The channel must be free. Returns false once it has refused. */
bool take_up_game(struct context *ctx, int64_t id);
