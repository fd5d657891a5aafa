/*
 * daemon/loop/trusted_clock.h: a time of day that is safe to delete by. It follows the system's
 * clock, but not in a jump forward, which it believes only once it has lasted for a day. Time for
 * which the bot was stopped looks like such a jump. All times are in milliseconds.
 */
#pragma once

#include <stdint.h>

struct trusted_clock {
	int64_t time;
	int64_t jumped_to; /* what the system's clock said when it was first seen ahead, or 0 */
	int64_t since_jump; /* the monotonic time that has passed since */
};

/* `wall` is the system's time of day, and `elapsed` the monotonic time since the last call. */
void trusted_clock_update(struct trusted_clock *clock, int64_t wall, int64_t elapsed);
