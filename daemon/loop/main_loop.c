/* Starting and stopping the main loop, and its tick: the one place that commits or sends. */
#include <sodium.h>

#include "base/log.h"
#include "daemon/games/list.h"
#include "daemon/loop/listing.h"
#include "daemon/loop/operator.h"
#include "daemon/loop/pruner.h"
#include "daemon/loop/review_jobs.h"
#include "engine/games/list.h"

enum { RETRY_MS = 5000 };

enum main_loop_stage { RUNNING, DRAINING, CLOSING_ADAPTERS, CLOSING_THE_REST };

struct main_loop {
	struct main_loop_setup setup;
	struct counters counters;
	struct platform *platforms; /* a list */
	struct listing listing;
	struct table_cache *tables;

	uv_idle_t tick; /* active only while there is something to commit or send */
	int64_t failed_at; /* the monotonic time at which the last commit failed, or 0 */
	struct operator_watch watch;
	struct pruner pruner;
	struct reviewer reviewer;

	enum main_loop_stage stage;
	uv_timer_t drain_timer;
	int still_closing; /* adapters, outboxes and handles that this stage waits for */
	done_fn *done;
	void *done_arg;
};

static void continue_stopping(struct main_loop *m);

static int64_t system_now(void)
{
	return g_get_real_time() / 1000;
}

static int64_t system_monotonic(void)
{
	return g_get_monotonic_time() / 1000;
}

/* Work that nobody asked for. While the database fails, it is tried only now and then. */
static void do_background_work(struct main_loop *m)
{
	if (m->stage != RUNNING || (m->failed_at && m->setup.monotonic() - m->failed_at < RETRY_MS))
		return;
	if (m->watch.requests_due)
		meet_requests(&m->watch, m->platforms);
	for (struct platform *p = m->platforms; p; p = p->next) {
		if (p->online)
			deadlines_meet(p);
	}
}

static bool commit(struct main_loop *m)
{
	struct store *store = m->setup.store;
	struct error err;

	for (struct platform *p = m->platforms; p; p = p->next) {
		if (p->online || store_in_transaction(store))
			deadlines_save_time(p, m->stage == CLOSING_ADAPTERS);
		outbox_merge(p->env.outbox);
	}
	for (struct platform *p = m->platforms; p; p = p->next)
		lines_before_commit(p);
	/* These come last, since a transaction that they begin does not wait for the disk. */
	for (struct platform *p = m->platforms; p; p = p->next) {
		prompts_release_clocks(p);
		outbox_delete_finished(p->env.outbox);
	}
	bool wrote = store_in_transaction(store);

	if (!store_commit(store, &err)) {
		if (!m->failed_at)
			log_error("cannot save, so no move is made until that is mended: %s",
			          err.text);
		m->failed_at = m->setup.monotonic();
		m->counters.failed_commits++;
		m->watch.requests_due = true;
		return false;
	}
	if (wrote && m->failed_at)
		log_info("saving works again");
	if (wrote)
		m->failed_at = 0;
	m->counters.commits += wrote;
	return true;
}

static void report_settled(struct platform *p)
{
	/* An adapter may answer with a new line, which settles in a later tick. */
	for (guint count = p->settled.length; count > 0; count--) {
		g_autofree char *id = g_queue_pop_head(&p->settled);

		if (p->adapter && p->ops->line_done)
			p->ops->line_done(p->adapter, id);
	}
}

static void tick(uv_idle_t *idle)
{
	struct main_loop *m = idle->data;

	do_background_work(m);
	bool committed = commit(m);

	for (struct platform *p = m->platforms; p; p = p->next) {
		outbox_after_commit(p->env.outbox, committed);
		deadlines_after_commit(p, committed);
		ai_jobs_after_commit(p, committed && m->stage == RUNNING);
		lines_after_commit(p, committed);
	}
	review_jobs_after_commit(&m->reviewer, m->platforms, !m->failed_at);
	uv_idle_stop(idle);
	for (struct platform *p = m->platforms; p; p = p->next) {
		if (p->online && p->adapter)
			outbox_send(p->env.outbox);
		deadlines_set_timer(p, m->failed_at ? RETRY_MS : 0);
	}
	for (struct platform *p = m->platforms; p; p = p->next)
		report_settled(p);
	if (m->stage == RUNNING)
		pruner_run(&m->pruner);
	else
		continue_stopping(m);
}

void main_loop_wake(struct main_loop *m)
{
	if (m->stage != CLOSING_THE_REST)
		uv_idle_start(&m->tick, tick);
}

static void wake(void *platform)
{
	main_loop_wake(((struct platform *)platform)->main_loop);
}

struct main_loop *main_loop_new(const struct main_loop_setup *setup)
{
	struct main_loop *m = g_new0(struct main_loop, 1);

	if (sodium_init() < 0)
		g_error("there is no source of random numbers");
	m->setup = *setup;
	if (!setup->now)
		m->setup.now = system_now;
	if (!setup->monotonic)
		m->setup.monotonic = system_monotonic;
	listing_init(&m->listing);
	m->tables = setup->uncached ? NULL : table_cache_new();
	uv_idle_init(setup->loop, &m->tick);
	uv_timer_init(setup->loop, &m->drain_timer);
	m->tick.data = m->drain_timer.data = m;
	operator_watch_open(&m->watch, m, &m->setup);
	pruner_open(&m->pruner, m, &m->setup);
	return m;
}

static struct outbox *open_outbox(struct platform *p)
{
	return outbox_new(&(struct outbox_setup){
		.loop = p->setup->loop,
		.store = p->env.store,
		.ops = p->ops,
		.adapter = &p->adapter,
		.games = game_uis,
		.rulesets = rulesets,
		.counters = p->env.counters,
		.monotonic = p->setup->monotonic,
		.arg = p,
		.wake = wake,
		.unreachable = tell_unreachable,
		.lost = tell_lost,
		.opened = enter_subchannel,
	});
}

/* A platform whose adapter does not open stays, offline, until the main loop stops. */
struct adapter *main_loop_attach(struct main_loop *m, const struct adapter_ops *ops,
                                 GHashTable *settings, struct error *err)
{
	const struct main_loop_setup *setup = &m->setup;
	struct platform *p = g_new(struct platform, 1);

	*p = (struct platform){
		.sink = sink_functions,
		.next = m->platforms,
		.main_loop = m,
		.setup = setup,
		.ops = ops,
		.env = { ops->name, setup->store, setup->config, game_uis, rulesets, NULL,
		         m->tables, &m->counters, setup->seed, setup->now, ops },
		.flood = flood_guard_new(),
		.unsaved_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.unsaved_notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.prompts = prompts_new(),
		.may_have_reviews = true,
		.told_of_restore = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.ai_jobs = g_hash_table_new(g_int64_hash, g_int64_equal),
	};
	p->sink.commands = m->listing.commands;
	p->sink.icons = m->listing.icons;
	p->sink.draw_icon = listing_draw_icon;
	p->env.outbox = open_outbox(p);
	deadlines_open(p);
	m->platforms = p;
	p->adapter = ops->open(setup->loop, settings, &p->sink, err);
	tell_lost_tables(p);
	meet_requests(&m->watch, m->platforms);
	if (p->adapter)
		hint_jobs_resume(p);
	return p->adapter;
}

void main_loop_reconfigure(struct main_loop *m, const struct config *config)
{
	m->setup.config = config;
	for (struct platform *p = m->platforms; p; p = p->next)
		p->env.config = config;
	pruner_restart(&m->pruner);
}

struct counters main_loop_counters(const struct main_loop *m)
{
	return m->counters;
}

static void main_loop_free(struct main_loop *m)
{
	done_fn *done = m->done;
	void *arg = m->done_arg;

	while (m->platforms) {
		struct platform *p = m->platforms;

		m->platforms = p->next;
		g_queue_clear_full(&p->settled, g_free);
		flood_guard_free(p->flood);
		g_hash_table_destroy(p->unsaved_ids);
		g_hash_table_destroy(p->unsaved_notes);
		g_hash_table_destroy(p->told_of_restore);
		g_hash_table_destroy(p->ai_jobs);
		g_hash_table_destroy(p->prompts);
		g_free(p);
	}
	listing_clear(&m->listing);
	table_cache_free(m->tables);
	g_free(m);
	if (done)
		done(arg);
}

static void on_closed(void *arg)
{
	struct main_loop *m = arg;

	if (--m->still_closing > 0)
		return;
	if (m->stage == CLOSING_THE_REST)
		main_loop_free(m);
	else
		main_loop_wake(m);
}

static void on_handle_closed(uv_handle_t *handle)
{
	on_closed(handle->data);
}

static void close_handle(struct main_loop *m, void *handle)
{
	((uv_handle_t *)handle)->data = m;
	m->still_closing++;
	uv_close(handle, on_handle_closed);
}

static void close_adapters(struct main_loop *m)
{
	uv_timer_stop(&m->drain_timer);
	m->stage = CLOSING_ADAPTERS;
	m->still_closing = 1;
	for (struct platform *p = m->platforms; p; p = p->next) {
		struct adapter *adapter = g_steal_pointer(&p->adapter);

		if (adapter) {
			m->still_closing++;
			p->ops->close(adapter, on_closed, m);
		}
	}
	on_closed(m);
}

static void close_the_rest(struct main_loop *m)
{
	m->stage = CLOSING_THE_REST;
	close_handle(m, &m->tick);
	close_handle(m, &m->drain_timer);
	close_handle(m, &m->watch.file);
	close_handle(m, &m->pruner.timer);
	for (struct platform *p = m->platforms; p; p = p->next) {
		close_handle(m, &p->deadlines.timer);
		m->still_closing++;
		outbox_close(p->env.outbox, on_closed, m);
	}
}

/* Runs at the end of every tick, so each stage begins with all that came before it committed. */
static void continue_stopping(struct main_loop *m)
{
	bool thinking = m->reviewer.job != NULL, sending = false;

	for (struct platform *p = m->platforms; p; p = p->next) {
		thinking |= g_hash_table_size(p->ai_jobs) > 0 || p->hint_jobs.length > 0;
		sending |= p->online && !outbox_is_idle(p->env.outbox);
	}
	if (m->stage == DRAINING && !thinking && !sending)
		close_adapters(m);
	else if (m->stage == CLOSING_ADAPTERS && !thinking && m->still_closing == 0 &&
	         !uv_is_active((uv_handle_t *)&m->tick))
		close_the_rest(m);
}

static void on_drain_timeout(uv_timer_t *timer)
{
	close_adapters(timer->data);
}

void main_loop_stop(struct main_loop *m, unsigned drain_ms, done_fn *done, void *arg)
{
	m->stage = DRAINING;
	pruner_stop(&m->pruner);
	m->reviewer.stopped = true;
	m->done = done;
	m->done_arg = arg;
	uv_timer_start(&m->drain_timer, on_drain_timeout, drain_ms, 0);
	main_loop_wake(m);
}
