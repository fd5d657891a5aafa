/* daemon/outbox/queue.h: the queue of items for one destination. Only the outbox uses it. */
#pragma once

#include "daemon/outbox/item.h"
#include "daemon/outbox/line_ref.h"
#include "storage/outbox.h"

struct queue {
	struct outbox *box;
	struct store *store;
	struct address to; /* owns its name */

	/* Each is the id of the last item that ... */
	int64_t purged; /* ... is deleted for good */
	int64_t purging; /* ... is deleted in the open transaction */
	int64_t dealt_with;
	int64_t doubtful; /* ... may have reached the platform */
	int64_t queued; /* ... may be in the database */
	int64_t merged; /* ... has been compared with the next */
	bool unmerged;

	struct outbox_item
		*newest; /* the row `newest_id`, so that it need not be parsed; or NULL */
	int64_t newest_id;
	struct outbox_item *item; /* the one under way, or NULL */
	int64_t item_id; /* 0 for a notice */
	GQueue notices; /* of struct outbox_item; they go first */
	GQueue claims; /* line references that wait for items */

	bool paused;
	bool pause_logged; /* since the last post that was delivered */
	int failures; /* in a row */
	int passed_over; /* times that a more urgent queue went first, since the last delivery */
	uint64_t not_before; /* in the loop's time */
};

struct queue *queue_new(struct outbox *box, struct store *store, const struct address *to);
void queue_free(struct queue *q);

/* Takes `item`, and adds it to the open transaction. */
void queue_add(struct queue *q, struct outbox_item *item, struct line_ref *line_ref);
/* Holds `line_ref` until the item `id` is dealt with; with an id of 0, until the notices are. */
void queue_claim(struct queue *q, int64_t id, struct line_ref *line_ref);
/* Drops the line references that wait for items up to `id`. */
void queue_release(struct queue *q, int64_t id);

void queue_merge(struct queue *q, bool (*fits)(const struct post *));
void queue_purge(struct queue *q);
/* Makes the next item `q->item`, or returns false if there is none. */
bool queue_take(struct queue *q);
/* Ends the attempt at `q->item`, which is either dealt with or stays first in line. */
void queue_put_back(struct queue *q, bool dealt_with);
