/*
 * daemon/outbox/outbox.h: where one platform's posts wait, and where its rate limits are met.
 *
 * The items live in the database. Each destination sends one at a time, oldest first, except that
 * those of low priority go only when no other waits. One destination's limit or failure delays no
 * other; a limit on the whole platform delays all. Waiting items are merged, unless they may have
 * arrived already: such an item keeps its key and its words, so that it is neither doubled nor
 * lost.
 */
#pragma once

#include "adapters/adapter.h"
#include "daemon/narration/game_ui.h"
#include "daemon/outbox/counters.h"
#include "daemon/outbox/item.h"
#include "daemon/outbox/line_ref.h"
#include "storage/outbox.h"

/* For one destination. An item of low priority is dropped if that many like it wait. */
enum { MAX_WAITING_ITEMS = 500, MAX_LOW_PRIORITY_ITEMS = 50 };

struct outbox_setup {
	uv_loop_t *loop;
	struct store *store;
	const struct adapter_ops *ops;
	struct adapter *const *adapter;
	const struct game_ui *const *games; /* whose art and words show the boards */
	const struct ruleset *const *rulesets; /* by which waiting pictures are loaded */
	struct counters *counters;
	int64_t (*monotonic)(void); /* milliseconds */

	void *arg;
	/* Asks for a commit and outbox_send(), soon. */
	void (*wake)(void *arg);
	void (*unreachable)(void *arg, const struct address *to, const struct outbox_item *item);
	/* An item was given up, though others reach that destination. */
	void (*lost)(void *arg, const struct address *to);
	/* The platform has answered an item's `new_channel`. `channel` is NULL if it refused. */
	void (*opened)(void *arg, const char *placeholder, const char *channel);
};

/* Goes on with the items that the database holds for the platform. */
struct outbox *outbox_new(const struct outbox_setup *setup);
/* Calls `done` once every send under way has ended and the outbox is freed. */
void outbox_close(struct outbox *box, done_fn *done, void *arg);

/* Adds the item to the open transaction, and frees it. `line_ref` may be NULL. */
void outbox_add(struct outbox *box, const struct address *to, struct outbox_item *item,
                struct line_ref *line_ref);
/* The same without the database, for saying that the database has failed. */
void outbox_add_notice(struct outbox *box, const struct address *to, struct outbox_item *item,
                       struct line_ref *line_ref);

/* False if no message there holds that slot, and none that waits will. */
bool outbox_may_have_slot(const struct outbox *box, const struct address *to, const char *name);
/* Holds `line_ref` until the items that now wait for that destination are sent or given up. */
void outbox_await(struct outbox *box, const struct address *to, struct line_ref *line_ref);
/* The present end of a destination's queue, not counting items of low priority. */
int64_t outbox_position(const struct outbox *box, const struct address *to);
/* Whether all up to that position has been sent or given up. */
bool outbox_has_passed(const struct outbox *box, const struct address *to, int64_t position);
/* What waits for the channel `from` goes to `to` instead. */
void outbox_move_channel(struct outbox *box, const char *from, const char *to);
/* Drops what waits for a channel that is paused. */
void outbox_discard(struct outbox *box, const struct address *to);

/* Merges the items that wait. Call it before a commit. */
void outbox_merge(struct outbox *box);
/* Deletes the items that were sent or given up. Call it last before a commit. */
void outbox_delete_finished(struct outbox *box);
void outbox_after_commit(struct outbox *box, bool committed);
/* Starts what can be sent. No transaction may be open. */
void outbox_send(struct outbox *box);
/* After an outage, each destination starts again with its first item. */
void outbox_reconnected(struct outbox *box);

/* These stop or restart a destination's sending, and return whether that is a change. */
bool outbox_pause(struct outbox *box, const struct address *to);
bool outbox_resume(struct outbox *box, const struct address *to);
/* How many items wait, not counting those of low priority. */
int outbox_count(const struct outbox *box, const struct address *to);
/* Whether nothing is left that could be sent. */
bool outbox_is_idle(const struct outbox *box);
