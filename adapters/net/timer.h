/* adapters/net/timer.h: a one-shot timer that its owner may free at any moment. */
#pragma once

#include <uv.h>

struct timer;

struct timer *timer_new(uv_loop_t *loop, void (*fire)(void *arg), void *arg);
/* It never fires after this, which may be called from `fire` itself. Accepts NULL. */
void timer_free(struct timer *timer);
/* Replaces any earlier time. Even with 0 it fires later, on the loop. */
void timer_start(struct timer *timer, uint64_t ms);
void timer_stop(struct timer *timer);
