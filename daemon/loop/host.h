/*
 * daemon/loop/host.h: the moderator at work. It hears lines from adapters, plays them at their
 * tables, commits what they did, and only then sends the answers.
 */
#pragma once

#include "adapters/adapter.h"

struct config;
struct host;
struct store;

struct host_setup {
	uv_loop_t *loop;
	struct store *store; /* borrowed */
	const struct config *config; /* borrowed */
	const uint64_t *seed; /* makes chance and computer players repeatable; or NULL */
	int64_t (*now)(void); /* Unix milliseconds; NULL for the system's clock */
	bool uncached; /* parses each table anew for every line, to test that all of it is saved */

	void *arg; /* for these two, which are optional */
	void (*on_online)(void *arg, const char *platform, bool online);
	void (*on_finished)(void *arg, const char *platform, const char *why); /* as in chat_sink */
};

/* Counted since the start. */
struct host_counters {
	uint64_t commands, moves, commits, failed_commits, posts_sent, posts_dropped, pictures;
};

struct host *host_new(const struct host_setup *setup);
/* Opens the platform's adapter, and takes up its games and waiting posts. */
struct adapter *host_attach(struct host *host, const struct adapter_ops *ops, GHashTable *settings,
                            struct error *err);
/* The old config may be freed once this returns. */
void host_reconfigure(struct host *host, const struct config *config);
/* Soon commits what is pending and looks at the clock. Only a clock that jumps needs to ask. */
void host_wake(struct host *host);
struct host_counters host_counters(const struct host *host);
/* Sends what waits for up to `drain_ms`, closes the adapters, frees the host, then calls `done`. */
void host_stop(struct host *host, unsigned drain_ms, done_fn *done, void *arg);
