#include "daemon/loop/trusted_clock.h"

#include <glib.h>

enum { HOUR_MS = 60 * 60 * 1000, TOLERANCE_MS = 2 * HOUR_MS, PROBATION_MS = 24 * HOUR_MS };

void trusted_clock_update(struct trusted_clock *clock, int64_t wall, int64_t elapsed)
{
	clock->time += elapsed;
	clock->since_jump += elapsed;
	/* Only the earlier reading is believed, since this one may come from a second jump. */
	if (clock->jumped_to && wall - clock->jumped_to >= PROBATION_MS) {
		clock->time = MAX(clock->time, clock->jumped_to + clock->since_jump);
		clock->jumped_to = 0;
	}
	if (wall <= clock->time + TOLERANCE_MS) {
		*clock = (struct trusted_clock){ .time = wall };
	} else if (!clock->jumped_to || wall < clock->jumped_to) {
		clock->jumped_to = wall;
		clock->since_jump = 0;
	}
}
