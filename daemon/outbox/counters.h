/*
 * daemon/outbox/counters.h: what the daemon has done since it started, for the metrics page.
 * The outbox and the layers that use it each add to the one set, which the main loop owns.
 */
#pragma once

#include <stdint.h>

struct counters {
	uint64_t commands, moves, commits, failed_commits, posts_sent, posts_dropped, pictures;
};
