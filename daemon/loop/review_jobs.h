/*
 * daemon/loop/review_jobs.h: works through the stored queue of reviews. One runs at a time,
 * whatever its platform, and it gives its worker back after each few decisions. So computer players
 * and pictures always find a worker, and stopping need not wait. A restart begins the review again.
 */
#pragma once

#include "daemon/loop/platform.h"

struct reviewer {
	struct review_job *job; /* the one that is running, or NULL */
	bool stopped; /* so that job is dropped, and its review stays in the queue */
};

/* Notes that the context's sender waits for a review. Their line is settled once it is given. */
void review_jobs_await(struct platform *p, const struct context *ctx);
/* Starts the next review if none is running. `saving` is false while the database fails. */
void review_jobs_after_commit(struct reviewer *reviewer, struct platform *platforms, bool saving);
