/*
 * daemon/loop/flood.h: slows a sender who floods. Each has an allowance that their lines use up
 * (see daemon/play/cost.h) and that refills with time. `now` is in monotonic milliseconds.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FLOOD_BURST = 30, FLOOD_REFILL_MS = 1000 };

struct flood_guard;

struct flood_guard *flood_guard_new(void);
void flood_guard_free(struct flood_guard *guard);
/* At most FLOOD_BURST. It is below zero after a line that cost more than was left. */
int flood_allowance(const struct flood_guard *guard, const char *user, int64_t now);
void flood_charge(struct flood_guard *guard, const char *user, int cost, int64_t now);
/* Returns true once in each flood, which lasts until the allowance is whole again. */
bool flood_needs_warning(struct flood_guard *guard, const char *user);
void flood_forgive(struct flood_guard *guard, const char *user);
