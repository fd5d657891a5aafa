/*
 * daemon/loop/operator.h: carries out what the operator has asked for with a subcommand. Each
 * leaves a request in the database and touches its file, which is watched here.
 */
#pragma once

#include "daemon/loop/platform.h"

struct operator_watch {
	struct main_loop *main_loop;
	struct store *store;
	uv_fs_event_t file; /* the main loop closes it */
	bool requests_due;
};

void operator_watch_open(struct operator_watch *watch, struct main_loop *m,
                         const struct main_loop_setup *setup);
/* Adds the work to the open transaction. `platforms` is the list of those that are attached. */
void meet_requests(struct operator_watch *watch, struct platform *platforms);
/* Tells the channels whose tables a restore has taken away. Call it before the first line. */
void tell_lost_tables(struct platform *p);

/*
 * Whether the line's commands are dropped, because its sender is ignored or it was typed before a
 * restore. Such a line is noted as heard, so that it stays dropped.
 */
bool drop_line(struct platform *p, struct context *ctx);
