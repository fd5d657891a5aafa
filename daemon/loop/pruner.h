/*
 * daemon/loop/pruner.h: deletes old games and the ids of old lines: at the start, after a reload
 * and once a day. It does one small batch in a tick, so commands are played in between.
 */
#pragma once

#include "daemon/loop/main_loop.h"
#include "daemon/loop/trusted_clock.h"
#include "storage/prune.h"

struct pruner {
	struct main_loop *main_loop;
	const struct main_loop_setup *setup;
	uv_timer_t timer; /* the main loop closes it */
	struct trusted_clock clock;
	int64_t clock_read, next_round, next_clock_save; /* in monotonic time */
	bool under_way, batch_due;
	struct pruning round;
};

void pruner_open(struct pruner *pruner, struct main_loop *m, const struct main_loop_setup *setup);
/* Begins again with the present config. */
void pruner_restart(struct pruner *pruner);
/* Call it in every tick, after the commit. */
void pruner_run(struct pruner *pruner);
void pruner_stop(struct pruner *pruner);
