/* daemon/play/draft_queue.h: places a person's starting pieces where they have asked beforehand. */
#pragma once

#include "daemon/play/context.h"

/*
 * If the draft waits for someone's settlement, this takes the first corner of their queue that is
 * still free, and a road beside it. Returns whether it did.
 */
bool play_queued_pick(struct context *ctx);
