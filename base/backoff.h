/* base/backoff.h: how long to wait before trying again, without all trying at once. */
#pragma once

/* Start with `struct backoff b = { .first_ms = 1000, .most_ms = 60000 }`. */
struct backoff {
	unsigned first_ms, most_ms;
	unsigned failures; /* in a row */
};

/* Counts a failure. The limit doubles from `first_ms` to `most_ms`; the wait is in its top half. */
unsigned backoff_next(struct backoff *backoff);
void backoff_reset(struct backoff *backoff);
