/* daemon/commands/review.h: the second half of `!review`, once a worker has judged the game. */
#pragma once

#include "daemon/play/context.h"
#include "engine/players/review/review.h"

enum { MOST_WAITING_REVIEWS = 20 }; /* on one platform */

/* The seat that `user` had last, or else the one in which they began the game, or NO_SEAT. */
int seat_to_review(const struct table *table, const char *user);
/* Sends the context's sender a finished review of their seat at `table`. */
void give_review(struct context *ctx, const struct table *table, const struct review *review);
/* Tells them instead that the game's table or record cannot be read. */
void give_no_review(struct context *ctx, int64_t game);
