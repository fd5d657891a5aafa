/*
 * daemon/play/waiting.h: how a table calls the people whom it waits for, and holds on for one who
 * has time off (time_off.h). While it holds on, its timer is stopped and nobody is pinged.
 */
#pragma once

#include "daemon/play/context.h"

/* Starts to hold on if someone who is waited for has time off, and says so. Returns whether it
 * holds. */
bool hold_for_time_off(struct context *ctx);
/* Stops holding on, if it does. */
void end_hold(struct context *ctx);

/* Whether that player lets the bot mention them when it is their turn. */
bool wants_pings(const struct context *ctx, int seat);
/* Tells them in private what the table waits for, if they have asked for that. */
void remind_in_private(struct context *ctx, int seat);
