#include "daemon/outbox/queue.h"

#include "base/log.h"
#include "daemon/outbox/outbox.h"

struct claim {
	int64_t id;
	struct line_ref *line_ref;
};

struct queue *queue_new(struct outbox *box, struct store *store, const struct address *to)
{
	struct queue *q = g_new(struct queue, 1);

	*q = (struct queue){ .box = box, .store = store, .to = *to };
	q->to.name = g_strdup(to->name);
	return q;
}

void queue_free(struct queue *q)
{
	queue_release(q, INT64_MAX);
	g_queue_clear_full(&q->notices, (GDestroyNotify)outbox_item_free);
	outbox_item_free(q->newest);
	g_free((char *)q->to.name);
	g_free(q);
}

void queue_add(struct queue *q, struct outbox_item *item, struct line_ref *line_ref)
{
	g_autofree char *saved = outbox_item_save(item);

	outbox_item_free(q->newest);
	q->newest = item;
	q->newest_id = store_enqueue(q->store, &q->to, saved);
	q->queued = MAX(q->queued, q->newest_id);
	q->unmerged = true;
	queue_claim(q, q->newest_id, line_ref);
}

static struct outbox_item *item_in(struct queue *q, const struct queued *row)
{
	if (q->newest && q->newest_id == row->id)
		return g_steal_pointer(&q->newest);
	return outbox_item_load(row->item);
}

void queue_claim(struct queue *q, int64_t id, struct line_ref *line_ref)
{
	struct claim claim = { id, line_ref_hold(line_ref) };

	g_queue_push_tail(&q->claims, g_memdup2(&claim, sizeof claim));
}

void queue_release(struct queue *q, int64_t id)
{
	for (struct claim *c; (c = g_queue_peek_head(&q->claims)) && c->id <= id; g_free(c)) {
		g_queue_pop_head(&q->claims);
		line_ref_drop(c->line_ref);
	}
}

static void rewrite(struct queue *q, int64_t id, const struct outbox_item *item)
{
	g_autofree char *saved = outbox_item_save(item);

	store_rewrite_queued(q->store, id, saved);
}

void queue_merge(struct queue *q, bool (*fits)(const struct post *))
{
	int64_t after = MAX(MAX(q->dealt_with, q->doubtful), MAX(q->merged, q->item_id));
	g_autoptr(GArray) rows = store_queued(q->store, &q->to, after, 2 * MAX_WAITING_ITEMS);
	const struct queued *row = (struct queued *)rows->data;

	q->unmerged = false;
	if (rows->len < 2)
		return;
	struct outbox_item *earlier = item_in(q, &row[0]);

	for (guint i = 1; i < rows->len; i++) {
		struct outbox_item *later = item_in(q, &row[i]);

		if (earlier && later && outbox_item_merge(earlier, later, fits)) {
			store_dequeue(q->store, &q->to, row[i - 1].id, row[i - 1].id);
		} else {
			if (earlier)
				rewrite(q, row[i - 1].id, earlier);
			q->merged = row[i - 1].id;
		}
		outbox_item_free(earlier);
		earlier = later;
	}
	if (earlier)
		rewrite(q, row[rows->len - 1].id, earlier);
	outbox_item_free(earlier);
}

/* Losing a deletion costs only a resend under the same key, so it need not wait for the disk. */
void queue_purge(struct queue *q)
{
	q->purging = q->dealt_with;
	if (q->purging == q->purged)
		return;
	store_begin(q->store, NOT_SYNCED);
	store_dequeue(q->store, &q->to, 0, q->purging);
}

bool queue_take(struct queue *q)
{
	q->item = g_queue_pop_head(&q->notices);
	while (!q->item && q->dealt_with < q->queued) {
		g_autoptr(GArray) rows = store_queued(q->store, &q->to, q->dealt_with, 1);
		const struct queued *row = (struct queued *)rows->data;

		if (rows->len == 0)
			return false;
		q->item_id = row->id;
		q->item = item_in(q, row);
		if (!q->item)
			log_error("post %" G_GINT64_FORMAT
			          " in the outbox is damaged, and is dropped",
			          row->id);
		if (!q->item || outbox_item_is_empty(q->item))
			queue_put_back(q, true);
	}
	return q->item != NULL;
}

void queue_put_back(struct queue *q, bool dealt_with)
{
	if (!dealt_with && q->item_id == 0)
		g_queue_push_head(&q->notices, g_steal_pointer(&q->item));
	if (dealt_with)
		q->dealt_with = MAX(q->dealt_with, q->item_id);
	g_clear_pointer(&q->item, outbox_item_free);
	q->item_id = 0;
	if (!dealt_with) { /* it may now take in those that came meanwhile */
		q->merged = 0;
		q->unmerged = true;
	}
}
