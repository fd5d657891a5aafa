/*
 * daemon/play/deadlines.h: the two things that a table may be woken for. The database has one
 * deadline for each table, and moves it when the bot has been down. So it holds the earlier of the
 * two, and the table holds how long after that each comes.
 */
#pragma once

#include "daemon/play/context.h"

/* Each is a time of day, or 0 for none. */
struct table_deadlines {
	int64_t clock; /* see daemon/play/clock.h */
	int64_t autopass; /* see daemon/play/autopass.h */
};

struct table_deadlines deadlines_of(const struct context *ctx);
void set_clock_deadline(struct context *ctx, int64_t at);
void set_autopass_deadline(struct context *ctx, int64_t at);
