#include "base/backoff.h"

#include <glib.h>
#include <stdint.h>

unsigned backoff_next(struct backoff *backoff)
{
	uint64_t doubled = (uint64_t)backoff->first_ms << MIN(backoff->failures, 31);
	unsigned limit = MIN(doubled, backoff->most_ms);

	backoff->failures++;
	return (unsigned)(limit * g_random_double_range(0.5, 1));
}

void backoff_reset(struct backoff *backoff)
{
	backoff->failures = 0;
}
