/* daemon/cli/platform_job.h: gives an adapter what it needs for an operator's command. */
#pragma once

#include "adapters/adapter.h"
#include "config/config.h"
#include "storage/store.h"

struct platform_job {
	struct chat_sink notes; /* first, so that it leads here */
	struct operator_job job; /* for the adapter */
	uv_loop_t loop;
	struct store *store;
	const char *platform;
};

/*
 * Returns false, and needs no end, if the platform is not set up. With a NULL `store`, the adapter
 * finds no notes and can save none.
 */
bool platform_job_begin(struct platform_job *p, const char *platform, const struct config *config,
                        struct store *store, finding_fn *report, void *arg);
void platform_job_end(struct platform_job *p);
