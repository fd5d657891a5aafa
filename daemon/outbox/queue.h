/*
 * daemon/outbox/queue.h: the items that wait for one destination. Only the outbox uses it.
 *
 * The rows in the database are the queue. An item is "finished" once it has been delivered or given
 * up. Each is deleted by itself, so they may finish in any order.
 */
#pragma once

#include "daemon/outbox/item.h"
#include "daemon/outbox/line_ref.h"
#include "daemon/outbox/retries.h"
#include "daemon/outbox/slots.h"
#include "storage/outbox.h"

struct queue {
	struct outbox *box;
	struct store *store;
	const struct ruleset *const *rulesets;
	struct address to; /* owns its name */

	GArray *finished; /* the ids of those whose deletion is not yet committed */
	guint being_deleted; /* how many of these the open transaction deletes */
	int64_t maybe_sent; /* items up to this id may have arrived, and so are never merged */
	int64_t merged[2]; /* for each priority, the id before which nothing more can be merged */
	bool needs_merging;

	struct outbox_item *newest; /* the row `newest_id`, which need not be parsed; or NULL */
	int64_t newest_id;
	struct outbox_item *item; /* the one being sent, or NULL */
	int64_t item_id; /* 0 for a notice */
	struct step step; /* the request that is under way for it */
	struct slots slots;
	GQueue notices; /* items that are not in the database; they go first */
	GArray *waiters; /* the lines that wait for these items */

	bool paused;
	bool pause_logged; /* since the last post that was delivered */
	struct retries retries;
	int passed_over; /* times that a more urgent queue went first, since the last delivery */
	int64_t not_before; /* in monotonic time */
};

struct queue *queue_new(struct outbox *box, struct store *store,
                        const struct ruleset *const *rulesets, const struct address *to);
void queue_free(struct queue *q);

/* The stored items that are not finished, as store_queued() gives them. */
GArray *queue_waiting(const struct queue *q);
int queue_count(const struct queue *q, bool low_priority);
/* Marks all that now waits as something that may have been sent before. */
void queue_assume_sent(struct queue *q);

/*
 * Takes `item`, adds it to the open transaction, and holds `line_ref` until it is finished.
 * `digest` is how queue_share_answer() will know it; an item with none makes earlier ones stale.
 */
void queue_add(struct queue *q, struct outbox_item *item, struct line_ref *line_ref,
               const char *digest);
/* If the same answer still waits, and will go no later, holds `line_ref` for that one instead. */
bool queue_share_answer(struct queue *q, const char *digest, bool low_priority,
                        struct line_ref *line_ref);
/* Holds `line_ref` until the item `id` is finished; with an id of 0, until all notices are. */
void queue_hold_line(struct queue *q, int64_t id, struct line_ref *line_ref);
void queue_release_all_lines(struct queue *q);

void queue_merge(struct queue *q, bool (*fits)(const struct post *));
/* Calls `change` on each stored item, and saves those for which it returns true. */
void queue_edit(struct queue *q, bool (*change)(struct outbox_item *, const void *arg),
                const void *arg);
/* Hands all that waits in `from` over to `to`. */
void queue_move(struct queue *from, struct queue *to);
/* Also saves what has changed in the slots. */
void queue_delete_finished(struct queue *q);
void queue_after_commit(struct queue *q, bool committed);

/* Makes the next item `q->item` and plans its step, or returns false if there is none to try now.
 */
bool queue_take(struct queue *q, bool (*fits)(const struct post *));
/* Either of these ends the attempt at `q->item`. */
void queue_finish(struct queue *q);
void queue_put_back(struct queue *q);
