/* daemon/service/metrics.h: serves the main loop's counters to Prometheus, at /metrics. */
#pragma once

#include "daemon/loop/main_loop.h"
#include "daemon/service/health.h"

struct metrics;

/* `address` is an IP address. `main_loop` and `health` are borrowed until metrics_close(). */
struct metrics *metrics_open(uv_loop_t *loop, const char *address, int port,
                             const struct main_loop *main_loop, const struct health *health,
                             struct error *err);
void metrics_close(struct metrics *metrics); /* accepts NULL; the loop frees it */
