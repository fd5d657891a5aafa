#include "daemon/loop/pruner.h"

#include <inttypes.h>

#include "base/log.h"
#include "config/config.h"
#include "storage/overview.h"
#include "storage/platforms.h"

enum {
	HOUR_MS = 60 * 60 * 1000,
	DAY_MS = 24 * HOUR_MS,
	ID_DAYS = 90,
	PAUSE_MS = 4, /* between batches */
	BLOCKED_MS = 1000,
	RETRY_MS = 60 * 1000,
};

static const char clock_key[] = "trusted-clock";

/* A database without that note has only the time of its last command to go by. */
static struct trusted_clock load_clock(const struct main_loop_setup *setup)
{
	g_autofree char *note = store_note(setup->store, NO_PLATFORM, clock_key);
	struct trusted_clock clock = { 0 };
	char *rest = note;

	if (note) {
		clock.time = g_ascii_strtoll(rest, &rest, 10);
		clock.jumped_to = g_ascii_strtoll(rest, &rest, 10);
		clock.since_jump = g_ascii_strtoll(rest, &rest, 10);
	} else {
		clock.time = store_last_heard(setup->store);
	}
	if (clock.time == 0)
		clock.time = setup->now();
	return clock;
}

static void save_clock(struct pruner *pruner)
{
	const struct trusted_clock *clock = &pruner->clock;
	struct store *store = pruner->setup->store;
	g_autofree char *note = g_strdup_printf("%" PRId64 " %" PRId64 " %" PRId64, clock->time,
	                                        clock->jumped_to, clock->since_jump);
	struct error err;

	store_begin(store, NOT_SYNCED);
	store_set_note(store, NO_PLATFORM, clock_key, note);
	if (!store_commit(store, &err))
		log_debug("cannot note the time: %s", err.text);
	pruner->next_clock_save = pruner->clock_read + HOUR_MS;
}

static void read_clock(struct pruner *pruner)
{
	int64_t now = pruner->setup->monotonic();
	bool was_ahead = pruner->clock.jumped_to;

	trusted_clock_update(&pruner->clock, pruner->setup->now(), now - pruner->clock_read);
	pruner->clock_read = now;
	if (was_ahead && !pruner->clock.jumped_to)
		pruner->next_round = now;
}

static void on_timer(uv_timer_t *timer)
{
	struct pruner *pruner = timer->data;

	pruner->batch_due = true;
	main_loop_wake(pruner->main_loop);
}

static void wait_for(struct pruner *pruner, unsigned ms)
{
	pruner->batch_due = false;
	uv_update_time(pruner->setup->loop);
	uv_timer_start(&pruner->timer, on_timer, ms, 0);
}

static void begin_round(struct pruner *pruner)
{
	int64_t now = pruner->clock.time, days = config_retention_days(pruner->setup->config);

	pruning_clear(&pruner->round);
	pruner->round.games_before = days > 0 ? now - days * DAY_MS : 0;
	pruner->round.ids_before = now - (int64_t)ID_DAYS * DAY_MS;
	pruner->under_way = pruner->batch_due = true;
	pruner->next_round = pruner->clock_read + DAY_MS;
}

static void run_batch(struct pruner *pruner)
{
	struct error err;

	switch (store_prune_batch(pruner->setup->store, &pruner->round, &err)) {
	case PRUNE_MORE:
		wait_for(pruner, PAUSE_MS);
		break;
	case PRUNE_BLOCKED:
		wait_for(pruner, BLOCKED_MS);
		break;
	case PRUNE_FAILED:
		log_warning("cannot delete old games, and will try again in a minute: %s",
		            err.text);
		wait_for(pruner, RETRY_MS);
		break;
	case PRUNE_DONE:
		if (pruner->round.games > 0)
			log_info("old games deleted: %d", pruner->round.games);
		pruner->under_way = false;
		wait_for(pruner, HOUR_MS);
		break;
	}
}

void pruner_open(struct pruner *pruner, struct main_loop *m, const struct main_loop_setup *setup)
{
	*pruner = (struct pruner){
		.main_loop = m,
		.setup = setup,
		.clock = load_clock(setup),
		.clock_read = setup->monotonic(),
	};
	uv_timer_init(setup->loop, &pruner->timer);
	pruner->timer.data = pruner;
	pruner_restart(pruner);
}

void pruner_restart(struct pruner *pruner)
{
	pruner->next_round = INT64_MIN;
	uv_timer_start(&pruner->timer, on_timer, 0, 0);
}

void pruner_run(struct pruner *pruner)
{
	read_clock(pruner);
	if (store_in_transaction(pruner->setup->store)) {
		main_loop_wake(pruner->main_loop);
		return;
	}
	if (pruner->clock_read >= pruner->next_round)
		begin_round(pruner);
	if (pruner->batch_due && pruner->under_way)
		run_batch(pruner);
	else if (pruner->batch_due)
		wait_for(pruner, HOUR_MS);
	if (pruner->clock_read >= pruner->next_clock_save)
		save_clock(pruner);
}

void pruner_stop(struct pruner *pruner)
{
	uv_timer_stop(&pruner->timer);
	pruning_clear(&pruner->round);
}
