/* daemon/play/clock.h: a table's one deadline: a reminder, a time-out or a lobby's expiry. */
#pragma once

#include "daemon/play/context.h"

/* Sets the deadline that the table needs now. */
void update_clock(struct context *ctx);
/* Does what is due now that the deadline has come. */
void meet_deadline(struct context *ctx);
/* For the decision that the table waits on, or -1 if no time is running. */
int seconds_left(const struct context *ctx);
