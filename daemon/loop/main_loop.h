/*
 * daemon/loop/main_loop.h: the moderator at work. It hears lines from adapters, plays them at their
 * tables, commits what they did, and only then sends the answers.
 */
#pragma once

#include "adapters/adapter.h"
#include "daemon/outbox/counters.h"

struct config;
struct main_loop;
struct store;

struct main_loop_setup {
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

struct main_loop *main_loop_new(const struct main_loop_setup *setup);
/* Opens the platform's adapter, and takes up its games and waiting posts. */
struct adapter *main_loop_attach(struct main_loop *main_loop, const struct adapter_ops *ops,
                                 GHashTable *settings, struct error *err);
/* The old config may be freed once this returns. */
void main_loop_reconfigure(struct main_loop *main_loop, const struct config *config);
/* Soon commits what is pending and looks at the clock. Only a clock that jumps needs to ask. */
void main_loop_wake(struct main_loop *main_loop);
struct counters main_loop_counters(const struct main_loop *main_loop);
/* Sends what waits for up to `drain_ms`, closes the adapters, frees the main loop, then calls
 * `done`. */
void main_loop_stop(struct main_loop *main_loop, unsigned drain_ms, done_fn *done, void *arg);
