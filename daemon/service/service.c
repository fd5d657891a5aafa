#include "daemon/service/service.h"

#include <signal.h>
#include <stdlib.h>
#include <systemd/sd-daemon.h>

#include "base/array.h"
#include "daemon/loop/main_loop.h"
#include "daemon/service/health.h"
#include "daemon/service/metrics.h"
#include "daemon/service/platforms.h"
#include "daemon/service/rewind.h"

enum { DRAIN_MS = 3000 };

static const int handled_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct service {
	const struct service_setup *setup;
	struct config *config;
	uv_loop_t loop;
	struct main_loop *main_loop;
	struct health *health;
	struct metrics *metrics;

	uv_signal_t signals[COUNT_OF(handled_signals)];
	uv_timer_t watchdog;
	uv_timer_t exit; /* lets the main loop leave its own callback before it is stopped */
	bool stopping;
	int status;
};

static bool is_daemon(const struct service *s)
{
	return !s->setup->console;
}

static void notify(const struct service *s, const char *state)
{
	g_autofree char *platforms_now = health_describe(s->health);

	if (is_daemon(s))
		sd_notifyf(0, "%sSTATUS=%s", state, s->stopping ? "stopping" : platforms_now);
}

static void on_main_loop_stopped(void *arg)
{
	struct service *s = arg;

	for (int i = 0; i < COUNT_OF(s->signals); i++)
		uv_close((uv_handle_t *)&s->signals[i], NULL);
	uv_close((uv_handle_t *)&s->watchdog, NULL);
	uv_close((uv_handle_t *)&s->exit, NULL);
}

static void on_exit_due(uv_timer_t *timer)
{
	struct service *s = timer->data;

	metrics_close(g_steal_pointer(&s->metrics));
	main_loop_stop(g_steal_pointer(&s->main_loop), s->status == EXIT_SUCCESS ? DRAIN_MS : 0,
	               on_main_loop_stopped, s);
}

static void stop(struct service *s, int status)
{
	if (s->stopping)
		return;
	s->stopping = true;
	s->status = status;
	notify(s, "STOPPING=1\n");
	uv_timer_start(&s->exit, on_exit_due, 0, 0);
}

static bool same_settings(GHashTable *a, GHashTable *b)
{
	GHashTableIter entries;
	void *key, *value;

	if (!a || !b)
		return a == b;
	g_hash_table_iter_init(&entries, a);
	while (g_hash_table_iter_next(&entries, &key, &value)) {
		if (g_strcmp0(value, g_hash_table_lookup(b, key)) != 0)
			return false;
	}
	return g_hash_table_size(a) == g_hash_table_size(b);
}

static void warn_of_what_needs_a_restart(const struct config *old, const struct config *new)
{
	int old_port, new_port;

	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		g_autoptr(GHashTable) before = config_platform(old, (*ops)->name);
		g_autoptr(GHashTable) after = config_platform(new, (*ops)->name);

		if (!same_settings(before, after))
			log_warning("the change to [%s] needs a restart", (*ops)->name);
	}
	if (g_strcmp0(config_database(old), config_database(new)) != 0)
		log_warning("the change to 'database' needs a restart");
	if (g_strcmp0(config_metrics(old, &old_port), config_metrics(new, &new_port)) != 0 ||
	    old_port != new_port)
		log_warning("the change to 'metrics' needs a restart");
}

static void reload(struct service *s)
{
	struct error err;
	struct config *config = load_config(s->setup->config_path, &err);

	if (!config) {
		log_error("keeping the old config: %s", err.text);
		return;
	}
	warn_of_what_needs_a_restart(s->config, config);
	main_loop_reconfigure(s->main_loop, config);
	config_free(s->config);
	s->config = config;
	log_info("reloaded the config");
	log_set_level(config_log_level(config));
}

static void on_signal(uv_signal_t *handle, int number)
{
	struct service *s = handle->data;

	if (number != SIGHUP || !is_daemon(s)) {
		stop(s, EXIT_SUCCESS);
	} else if (!s->stopping) {
		notify(s, "RELOADING=1\n");
		reload(s);
		notify(s, "READY=1\n");
	}
}

/* It runs on the loop, so it falls silent exactly when the loop is stuck. */
static void on_watchdog(uv_timer_t *timer)
{
	sd_notify(0, "WATCHDOG=1");
}

static void watch_the_process(struct service *s)
{
	uint64_t microseconds;

	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN); /* the write fails instead, as on a full disk */
	for (int i = 0; i < COUNT_OF(s->signals); i++) {
		uv_signal_init(&s->loop, &s->signals[i]);
		s->signals[i].data = s;
		uv_signal_start(&s->signals[i], on_signal, handled_signals[i]);
	}
	uv_timer_init(&s->loop, &s->exit);
	s->exit.data = s;
	uv_timer_init(&s->loop, &s->watchdog);
	if (is_daemon(s) && sd_watchdog_enabled(0, &microseconds) > 0)
		uv_timer_start(&s->watchdog, on_watchdog, 0, MAX(microseconds / 1000 / 3, 1));
}

static void on_online(void *arg, const char *platform, bool online)
{
	struct service *s = arg;

	if (!health_set(s->health, platform, online ? PLATFORM_ONLINE : PLATFORM_CONNECTING) ||
	    !is_daemon(s) || s->stopping)
		return;
	log_at(online ? LEVEL_INFO : LEVEL_WARNING, "%s is %s", platform,
	       online ? "online" : "offline");
	notify(s, "");
}

static void on_finished(void *arg, const char *platform, const char *why)
{
	struct service *s = arg;

	if (why)
		log_error("%s has stopped: %s", platform, why);
	health_set(s->health, platform, PLATFORM_STOPPED);
	if (health_has_hope(s->health))
		notify(s, "");
	else if (!why)
		stop(s, EXIT_SUCCESS);
	else
		stop(s, is_daemon(s) ? EXIT_CONFIG : EXIT_FAILURE);
}

static void attach(struct service *s, const struct adapter_ops *ops, GHashTable *settings)
{
	struct error err;

	health_set(s->health, ops->name, PLATFORM_CONNECTING);
	if (main_loop_attach(s->main_loop, ops, settings, &err))
		return;
	log_error("%s cannot start: %s", ops->name, err.text);
	health_set(s->health, ops->name, PLATFORM_STOPPED);
}

static int start_daemon(struct service *s)
{
	struct error err;
	int port;
	const char *address = config_metrics(s->config, &port);

	log_info("version " SETTLERD_VERSION ", with its games in %s", s->setup->database);
	if (address) {
		s->metrics = metrics_open(&s->loop, address, port, s->main_loop, s->health, &err);
		if (!s->metrics) {
			log_error("%s", err.text);
			return EXIT_FAILURE;
		}
	}
	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		g_autoptr(GHashTable) settings = config_platform(s->config, (*ops)->name);

		if (settings)
			attach(s, *ops, settings);
	}
	if (!health_has_hope(s->health))
		return EXIT_CONFIG;
	/* Not later, when a platform is online: its outage must not fail the machine's boot. */
	notify(s, "READY=1\n");
	return EXIT_SUCCESS;
}

static int start_console(struct service *s)
{
	attach(s, s->setup->console, s->setup->console_settings);
	return health_has_hope(s->health) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void serve(struct service *s, struct store *store)
{
	uv_loop_init(&s->loop);
	watch_the_process(s);
	s->health = health_new();
	s->main_loop = main_loop_new(&(struct main_loop_setup){
		.loop = &s->loop,
		.store = store,
		.config = s->config,
		.seed = s->setup->seed,
		.arg = s,
		.on_online = on_online,
		.on_finished = on_finished,
	});
	int status = is_daemon(s) ? start_daemon(s) : start_console(s);

	if (status != EXIT_SUCCESS)
		stop(s, status);
	uv_run(&s->loop, UV_RUN_DEFAULT);
	uv_loop_close(&s->loop);
	health_free(s->health);
	if (is_daemon(s))
		log_info("stopped");
}

int service_run(const struct service_setup *setup)
{
	struct service s = { setup, setup->config, .status = EXIT_FAILURE };
	struct error err;
	struct store *store = store_open(setup->database, &err);

	log_set_level(config_log_level(s.config));
	if (store && rewind_if_restored(store, g_get_real_time() / 1000, &err))
		serve(&s, store);
	else
		log_error("%s", err.text);
	store_close(store);
	config_free(s.config);
	return s.status;
}
