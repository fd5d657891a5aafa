/* adapters/discord/wakeup.h: a one-shot timer that its owner may free at any moment. */
#pragma once

#include <uv.h>

struct wakeup;

struct wakeup *wakeup_new(uv_loop_t *loop, void (*ring)(void *arg), void *arg);
/* It never rings after this, which may be called from `ring` itself. Accepts NULL. */
void wakeup_free(struct wakeup *wakeup);
/* Replaces any earlier time. Even with 0 it rings later, on the loop. */
void wakeup_in(struct wakeup *wakeup, uint64_t ms);
void wakeup_cancel(struct wakeup *wakeup);
