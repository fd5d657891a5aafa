/*
 * daemon/outbox/outbox.h: where one platform's posts wait, and where its rate limits are met.
 *
 * The items live in the database. Each destination sends one at a time, in order, and holds up no
 * other. Those that wait are merged, unless they may already have reached the platform: such a
 * item is only ever sent again as it is, under its key, so that it cannot be doubled or lost.
 */
#pragma once

#include "adapters/adapter.h"
#include "daemon/narration/game_ui.h"
#include "daemon/outbox/counters.h"
#include "daemon/outbox/item.h"
#include "daemon/outbox/line_ref.h"
#include "storage/outbox.h"

enum { MAX_WAITING_ITEMS = 500 }; /* for one destination */

struct outbox_setup {
	uv_loop_t *loop;
	struct store *store;
	const struct adapter_ops *ops;
	struct adapter *const *adapter;
	const struct game_ui *const *games; /* whose art and words show the boards */
	struct counters *counters;

	void *arg;
	/* Asks for a commit and outbox_pump(), soon. */
	void (*wake)(void *arg);
	void (*unreachable)(void *arg, const struct address *to, const struct outbox_item *item);
};

/* Takes up the items that the database holds for the platform. */
struct outbox *outbox_new(const struct outbox_setup *setup);
/* Calls `done` once every send under way has ended and the outbox is freed. */
void outbox_close(struct outbox *box, done_fn *done, void *arg);

/* Adds the item to the open transaction, and frees it. `line_ref` may be NULL. */
void outbox_add(struct outbox *box, const struct address *to, struct outbox_item *item,
                struct line_ref *line_ref);
/* The same without the database, for saying that the database has failed. */
void outbox_add_notice(struct outbox *box, const struct address *to, struct outbox_item *item,
                       struct line_ref *line_ref);

/* Holds `line_ref` until the items that now wait for that destination are dealt with. */
void outbox_await(struct outbox *box, const struct address *to, struct line_ref *line_ref);

/* Merges the items that wait. Call it before a commit. */
void outbox_merge(struct outbox *box);
/* Deletes the items that were dealt with. Call it last before a commit. */
void outbox_purge(struct outbox *box);
void outbox_committed(struct outbox *box);
/* Starts what can be sent. No transaction may be open. */
void outbox_pump(struct outbox *box);

/* These hold back a destination's items, or let them go again. Each returns whether that is a
 * change. */
bool outbox_pause(struct outbox *box, const struct address *to);
bool outbox_resume(struct outbox *box, const struct address *to);
bool outbox_is_full(struct outbox *box, const struct address *to);
/* Whether nothing is left that could be sent. */
bool outbox_is_idle(const struct outbox *box);
