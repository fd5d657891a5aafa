/*
 * daemon/loop/flood.h: slows a sender who floods. Each has an allowance of commands that refills
 * with time, and in full whenever their game moves on, so nobody is slowed for playing fast.
 */
#pragma once

#include <stdint.h>

enum { FLOOD_BURST = 30, FLOOD_REFILL_MS = 1000 };

enum flood_verdict { FLOOD_NONE, FLOOD_BEGINS, FLOOD_GOES_ON };

struct flood_guard;

struct flood_guard *flood_guard_new(void);
void flood_guard_free(struct flood_guard *guard);
/* Counts one command. `now` is in monotonic milliseconds. */
enum flood_verdict flood_count(struct flood_guard *guard, const char *user, int64_t now);
void flood_forgive(struct flood_guard *guard, const char *user);
