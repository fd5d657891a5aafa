/*
 * daemon/outbox/outbox.h: where one platform's posts wait, and where its rate limits are met.
 *
 * The letters live in the database. Each destination sends one at a time, in order, and holds up no
 * other. Those that wait are merged, unless they may already have reached the platform: such a
 * letter is only ever sent again as it is, under its key, so that it cannot be doubled or lost.
 */
#pragma once

#include "daemon/loop/host.h"
#include "daemon/outbox/errand.h"
#include "daemon/outbox/letter.h"
#include "storage/queue.h"

enum { MAX_WAITING_LETTERS = 500 }; /* for one destination */

struct outbox_setup {
	uv_loop_t *loop;
	struct store *store;
	const struct adapter_ops *ops;
	struct adapter *const *adapter;
	struct host_counters *counters;

	void *arg;
	/* Asks for a commit and outbox_pump(), soon. */
	void (*wake)(void *arg);
	void (*unreachable)(void *arg, const struct address *to, const struct letter *letter);
};

/* Takes up the letters that the database holds for the platform. */
struct outbox *outbox_new(const struct outbox_setup *setup);
/* Calls `done` once every send under way has ended and the outbox is freed. */
void outbox_close(struct outbox *box, done_fn *done, void *arg);

/* Adds the letter to the open transaction, and frees it. `errand` may be NULL. */
void outbox_add(struct outbox *box, const struct address *to, struct letter *letter,
                struct errand *errand);
/* The same without the database, for saying that the database has failed. */
void outbox_add_notice(struct outbox *box, const struct address *to, struct letter *letter,
                       struct errand *errand);

/* Holds `errand` until the letters that now wait for that destination are dealt with. */
void outbox_await(struct outbox *box, const struct address *to, struct errand *errand);

/* Merges the letters that wait. Call it before a commit. */
void outbox_merge(struct outbox *box);
/* Deletes the letters that were dealt with. Call it last before a commit. */
void outbox_purge(struct outbox *box);
void outbox_committed(struct outbox *box);
/* Starts what can be sent. No transaction may be open. */
void outbox_pump(struct outbox *box);

/* These hold back a destination's letters, or let them go again. Each returns whether that is a
 * change. */
bool outbox_pause(struct outbox *box, const struct address *to);
bool outbox_resume(struct outbox *box, const struct address *to);
bool outbox_is_full(struct outbox *box, const struct address *to);
/* Whether nothing is left that could be sent. */
bool outbox_is_idle(const struct outbox *box);
