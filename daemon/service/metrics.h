/* daemon/service/metrics.h: serves the host's counters to Prometheus, at /metrics. */
#pragma once

#include "daemon/loop/host.h"
#include "daemon/service/health.h"

struct metrics;

/* `address` is an IP address. `host` and `health` are borrowed until metrics_close(). */
struct metrics *metrics_open(uv_loop_t *loop, const char *address, int port,
                             const struct host *host, const struct health *health,
                             struct error *err);
void metrics_close(struct metrics *metrics); /* accepts NULL; the loop frees it */
