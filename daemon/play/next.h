/* daemon/play/next.h: how a context closes: whom the table waits for, hands and the picture. */
#pragma once

#include "daemon/play/context.h"

void say_what_is_next(struct context *ctx);
/* Sends the board with `item`. `marked` may be NULL. */
void show_board(struct context *ctx, struct outbox_item *item, const struct places *marked);
void show_hand(struct context *ctx, int seat);
