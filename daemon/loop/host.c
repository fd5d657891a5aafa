/* The host's life, and its tick: the one place where anything is committed or sent. */
#include <sodium.h>

#include "base/log.h"
#include "config/config.h"
#include "daemon/commands/command.h"
#include "daemon/loop/platform.h"
#include "storage/games.h"
#include "storage/platforms.h"

enum { RETRY_MS = 5000, DAY_MS = 24 * 60 * 60 * 1000, HEARD_DAYS = 90 };

enum host_stage { RUNNING, DRAINING, CLOSING_ADAPTERS, CLOSING_THE_REST };

struct host {
	struct host_setup setup;
	struct host_counters counters;
	struct platform *platforms; /* a list */
	struct command_info *commands;
	struct table_cache *tables;

	uv_idle_t tick; /* active only while there is something to commit or send */
	int64_t failed_at; /* when the last commit failed, or 0 if it did not */
	int64_t swept_at;

	enum host_stage stage;
	uv_timer_t drain_timer;
	int open_things; /* that the present stage of closing waits for */
	done_fn *done;
	void *done_arg;
};

static void carry_on_stopping(struct host *host);

static int64_t system_now(void)
{
	return g_get_real_time() / 1000;
}

static void sweep(struct host *host, int64_t now)
{
	int days = config_retention_days(host->setup.config);

	host->swept_at = now;
	store_forget_heard_before(host->setup.store, now - (int64_t)HEARD_DAYS * DAY_MS);
	if (days > 0)
		store_delete_ended_games(host->setup.store, now - (int64_t)days * DAY_MS);
}

/* Work that nobody asked for. While the database fails, it is tried only now and then. */
static void do_chores(struct host *host)
{
	int64_t now = host->setup.now();

	if (host->stage != RUNNING || (host->failed_at && now - host->failed_at < RETRY_MS))
		return;
	if (now - host->swept_at > DAY_MS)
		sweep(host, now);
	for (struct platform *p = host->platforms; p; p = p->next) {
		if (p->online)
			meet_due_deadlines(p);
	}
}

static bool commit(struct host *host)
{
	struct store *store = host->setup.store;
	struct error err;

	for (struct platform *p = host->platforms; p; p = p->next) {
		if (p->online || !g_queue_is_empty(&p->receipts))
			note_alive(p, host->stage == CLOSING_ADAPTERS);
		outbox_merge(p->venue.outbox);
	}
	for (struct platform *p = host->platforms; p; p = p->next)
		hearing_before_commit(p);
	for (struct platform *p = host->platforms; p; p = p->next)
		outbox_purge(p->venue.outbox);
	bool wrote = store_in_transaction(store);

	if (!store_commit(store, &err)) {
		if (!host->failed_at)
			log_error("cannot save, so no move is made until that is mended: %s",
			          err.text);
		host->failed_at = host->setup.now();
		host->counters.failed_commits++;
		return false;
	}
	if (wrote && host->failed_at)
		log_info("saving works again");
	if (wrote)
		host->failed_at = 0;
	host->counters.commits += wrote;
	return true;
}

static void report_settled(struct platform *p)
{
	/* An adapter may answer with a new line, which settles in a later tick. */
	for (guint count = p->settled.length; count > 0; count--) {
		g_autofree char *id = g_queue_pop_head(&p->settled);

		if (p->adapter && p->ops->settled)
			p->ops->settled(p->adapter, id);
	}
}

static void tick(uv_idle_t *idle)
{
	struct host *host = idle->data;

	do_chores(host);
	bool committed = commit(host);

	for (struct platform *p = host->platforms; p; p = p->next) {
		if (committed)
			outbox_committed(p->venue.outbox);
		thinking_after_commit(p, committed && host->stage == RUNNING);
		hearing_after_commit(p, committed);
	}
	uv_idle_stop(idle);
	for (struct platform *p = host->platforms; p; p = p->next) {
		if (p->online && p->adapter)
			outbox_pump(p->venue.outbox);
		watch_next_deadline(p, host->failed_at ? RETRY_MS : 0);
	}
	for (struct platform *p = host->platforms; p; p = p->next)
		report_settled(p);
	if (host->stage != RUNNING)
		carry_on_stopping(host);
}

void host_wake(struct host *host)
{
	if (host->stage != CLOSING_THE_REST)
		uv_idle_start(&host->tick, tick);
}

static void wake(void *platform)
{
	host_wake(((struct platform *)platform)->host);
}

static struct command_info *list_commands(void)
{
	g_autofree const struct command **commands = all_commands();
	GArray *list = g_array_new(TRUE, TRUE, sizeof(struct command_info));

	for (const struct command **c = commands; *c; c++) {
		g_autofree char *key = g_strconcat("help.", (*c)->name, NULL);
		const char *usage = (*c)->usage ? (*c)->usage : "";
		struct command_info info = { (*c)->name, words(key), usage,
			                     *usage && *usage != '[' };

		g_array_append_val(list, info);
	}
	return (struct command_info *)g_array_free(list, FALSE);
}

struct host *host_new(const struct host_setup *setup)
{
	struct host *host = g_new0(struct host, 1);

	if (sodium_init() < 0)
		g_error("there is no source of random numbers");
	host->setup = *setup;
	if (!setup->now)
		host->setup.now = system_now;
	host->commands = list_commands();
	host->tables = setup->uncached ? NULL : table_cache_new();
	uv_idle_init(setup->loop, &host->tick);
	uv_timer_init(setup->loop, &host->drain_timer);
	host->tick.data = host->drain_timer.data = host;
	return host;
}

/* A platform whose adapter does not open stays, offline, until the host stops. */
struct adapter *host_attach(struct host *host, const struct adapter_ops *ops, GHashTable *settings,
                            struct error *err)
{
	const struct host_setup *setup = &host->setup;
	struct platform *p = g_new(struct platform, 1);

	*p = (struct platform){
		.sink = sink_functions,
		.next = host->platforms,
		.host = host,
		.setup = setup,
		.ops = ops,
		.venue = { ops->name, setup->store, setup->config, NULL, host->tables,
		           &host->counters, setup->seed, setup->now },
		.flood = flood_guard_new(),
		.unsaved_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.unsaved_notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.thoughts = g_hash_table_new(g_int64_hash, g_int64_equal),
	};
	p->sink.commands = host->commands;
	p->venue.outbox =
		outbox_new(&(struct outbox_setup){ setup->loop, setup->store, ops, &p->adapter,
	                                           &host->counters, p, wake, tell_unreachable });
	uv_timer_init(setup->loop, &p->deadline_timer);
	p->deadline_timer.data = p;
	host->platforms = p;
	p->adapter = ops->open(setup->loop, settings, &p->sink, err);
	return p->adapter;
}

void host_reconfigure(struct host *host, const struct config *config)
{
	host->setup.config = config;
	for (struct platform *p = host->platforms; p; p = p->next)
		p->venue.config = config;
}

struct host_counters host_counters(const struct host *host)
{
	return host->counters;
}

static void host_free(struct host *host)
{
	done_fn *done = host->done;
	void *arg = host->done_arg;

	while (host->platforms) {
		struct platform *p = host->platforms;

		host->platforms = p->next;
		g_queue_clear_full(&p->settled, g_free);
		flood_guard_free(p->flood);
		g_hash_table_destroy(p->unsaved_ids);
		g_hash_table_destroy(p->unsaved_notes);
		g_hash_table_destroy(p->thoughts);
		g_free(p);
	}
	for (struct command_info *c = host->commands; c->name; c++)
		g_free((char *)c->help);
	g_free(host->commands);
	table_cache_free(host->tables);
	g_free(host);
	if (done)
		done(arg);
}

static void on_closed(void *arg)
{
	struct host *host = arg;

	if (--host->open_things > 0)
		return;
	if (host->stage == CLOSING_THE_REST)
		host_free(host);
	else
		host_wake(host);
}

static void on_handle_closed(uv_handle_t *handle)
{
	on_closed(handle->data);
}

static void close_handle(struct host *host, void *handle)
{
	((uv_handle_t *)handle)->data = host;
	host->open_things++;
	uv_close(handle, on_handle_closed);
}

static void close_adapters(struct host *host)
{
	uv_timer_stop(&host->drain_timer);
	host->stage = CLOSING_ADAPTERS;
	host->open_things = 1;
	for (struct platform *p = host->platforms; p; p = p->next) {
		struct adapter *adapter = g_steal_pointer(&p->adapter);

		if (adapter) {
			host->open_things++;
			p->ops->close(adapter, on_closed, host);
		}
	}
	on_closed(host);
}

static void close_the_rest(struct host *host)
{
	host->stage = CLOSING_THE_REST;
	close_handle(host, &host->tick);
	close_handle(host, &host->drain_timer);
	for (struct platform *p = host->platforms; p; p = p->next) {
		close_handle(host, &p->deadline_timer);
		host->open_things++;
		outbox_close(p->venue.outbox, on_closed, host);
	}
}

/* Runs at the end of every tick, so each stage begins with all that came before it committed. */
static void carry_on_stopping(struct host *host)
{
	bool thinking = false, sending = false;

	for (struct platform *p = host->platforms; p; p = p->next) {
		thinking |= g_hash_table_size(p->thoughts) > 0;
		sending |= p->online && !outbox_is_idle(p->venue.outbox);
	}
	if (host->stage == DRAINING && !thinking && !sending)
		close_adapters(host);
	else if (host->stage == CLOSING_ADAPTERS && !thinking && host->open_things == 0 &&
	         !uv_is_active((uv_handle_t *)&host->tick))
		close_the_rest(host);
}

static void on_drained(uv_timer_t *timer)
{
	close_adapters(timer->data);
}

void host_stop(struct host *host, unsigned drain_ms, done_fn *done, void *arg)
{
	host->stage = DRAINING;
	host->done = done;
	host->done_arg = arg;
	uv_timer_start(&host->drain_timer, on_drained, drain_ms, 0);
	host_wake(host);
}
