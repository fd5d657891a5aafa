/*
 * daemon/loop/main_loop.h: takes lines from the adapters, plays them at their tables, commits what
 * they did, and only then sends the answers.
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
	int64_t (*monotonic)(void); /* milliseconds, for intervals; NULL for the system's clock */

	void *arg; /* for these two, which are optional */
	void (*on_online)(void *arg, const char *platform, bool online);
	void (*on_finished)(void *arg, const char *platform, const char *why); /* as in chat_sink */
};

struct main_loop *main_loop_new(const struct main_loop_setup *setup);
/* Opens the platform's adapter, and goes on with its stored games and waiting posts. */
struct adapter *main_loop_attach(struct main_loop *main_loop, const struct adapter_ops *ops,
                                 GHashTable *settings, struct error *err);
/* The old config may be freed once this returns. */
void main_loop_reconfigure(struct main_loop *main_loop, const struct config *config);
/* Asks for a tick. Outside loop/, only a test that has moved its clocks needs this. */
void main_loop_wake(struct main_loop *main_loop);
struct counters main_loop_counters(const struct main_loop *main_loop);
/* Sends waiting posts for up to `drain_ms`, closes the adapters, frees itself and calls `done`. */
void main_loop_stop(struct main_loop *main_loop, unsigned drain_ms, done_fn *done, void *arg);
