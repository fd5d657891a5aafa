#include "daemon/outbox/queue.h"

#include "base/log.h"

/* A line that is not settled until an item is finished. */
struct waiter {
	int64_t id; /* of the item, or 0 for the notices */
	struct line_ref *line_ref;
	char *digest; /* of the answer, while another line may share it; or NULL */
	bool low_priority;
};

#define waiter_at(q, i) (&g_array_index((q)->waiters, struct waiter, i))
#define row_at(rows, i) (&g_array_index(rows, struct queued, i))

static void clear_waiter(void *element)
{
	struct waiter *waiter = element;

	line_ref_drop(waiter->line_ref);
	g_free(waiter->digest);
}

struct queue *queue_new(struct outbox *box, struct store *store,
                        const struct ruleset *const *rulesets, const struct address *to)
{
	struct queue *q = g_new(struct queue, 1);

	*q = (struct queue){
		.box = box,
		.store = store,
		.rulesets = rulesets,
		.to = { to->platform, to->private, g_strdup(to->name) },
		.finished = g_array_new(FALSE, FALSE, sizeof(int64_t)),
		.waiters = g_array_new(FALSE, FALSE, sizeof(struct waiter)),
	};
	g_array_set_clear_func(q->waiters, clear_waiter);
	retries_init(&q->retries);
	slots_init(&q->slots, store, &q->to);
	return q;
}

void queue_free(struct queue *q)
{
	g_array_unref(q->waiters);
	g_array_unref(q->finished);
	g_queue_clear_full(&q->notices, (GDestroyNotify)outbox_item_free);
	outbox_item_free(q->newest);
	retries_clear(&q->retries);
	slots_clear(&q->slots);
	g_free((char *)q->to.name);
	g_free(q);
}

static bool is_finished(const struct queue *q, int64_t id)
{
	for (guint i = 0; i < q->finished->len; i++) {
		if (g_array_index(q->finished, int64_t, i) == id)
			return true;
	}
	return false;
}

GArray *queue_waiting(const struct queue *q)
{
	GArray *rows = store_queued(q->store, &q->to);

	for (guint i = rows->len; i-- > 0;) {
		if (is_finished(q, row_at(rows, i)->id))
			g_array_remove_index(rows, i);
	}
	return rows;
}

int queue_count(const struct queue *q, bool low_priority)
{
	g_autoptr(GArray) rows = queue_waiting(q);
	int count = 0;

	for (guint i = 0; i < rows->len; i++)
		count += row_at(rows, i)->low_priority == low_priority;
	return count;
}

void queue_assume_sent(struct queue *q)
{
	g_autoptr(GArray) rows = queue_waiting(q);

	for (guint i = 0; i < rows->len; i++)
		q->maybe_sent = MAX(q->maybe_sent, row_at(rows, i)->id);
}

static void forget_digests(struct queue *q)
{
	for (guint i = 0; i < q->waiters->len; i++)
		g_clear_pointer(&waiter_at(q, i)->digest, g_free);
}

void queue_add(struct queue *q, struct outbox_item *item, struct line_ref *line_ref,
               const char *digest)
{
	g_autofree char *saved = outbox_item_save(item);
	struct waiter waiter = { store_enqueue(q->store, &q->to, saved), line_ref_hold(line_ref),
		                 g_strdup(digest), item->low_priority };

	if (item->low_priority)
		store_lower_priority(q->store, waiter.id);
	if (!digest)
		forget_digests(q);
	g_array_append_val(q->waiters, waiter);
	outbox_item_free(q->newest);
	q->newest = item;
	q->newest_id = waiter.id;
	q->needs_merging = true;
}

/* One that is being sent may have been read already, before the question was asked again. */
bool queue_share_answer(struct queue *q, const char *digest, bool low_priority,
                        struct line_ref *line_ref)
{
	for (guint i = q->waiters->len; i-- > 0;) {
		const struct waiter *waiter = waiter_at(q, i);

		if (g_strcmp0(waiter->digest, digest) == 0 && waiter->id != q->item_id &&
		    (low_priority || !waiter->low_priority)) {
			queue_hold_line(q, waiter->id, line_ref);
			return true;
		}
	}
	return false;
}

void queue_hold_line(struct queue *q, int64_t id, struct line_ref *line_ref)
{
	struct waiter waiter = { id, line_ref_hold(line_ref) };

	g_array_append_val(q->waiters, waiter);
}

static void release_lines(struct queue *q, int64_t id)
{
	for (guint i = 0; i < q->waiters->len;) {
		if (waiter_at(q, i)->id == id)
			g_array_remove_index(q->waiters, i);
		else
			i++;
	}
}

void queue_release_all_lines(struct queue *q)
{
	g_array_set_size(q->waiters, 0);
}

/* The caller owns it. NULL if it is damaged or cannot be read. */
static struct outbox_item *load(struct queue *q, const struct queued *row)
{
	if (q->newest && q->newest_id == row->id)
		return g_steal_pointer(&q->newest);
	g_autofree char *saved = store_queued_item(q->store, row->id);
	struct outbox_item *item = saved ? outbox_item_load(q->rulesets, saved) : NULL;

	if (item)
		item->low_priority = row->low_priority;
	return item;
}

/* Accepts NULL. */
static void save_and_free(struct queue *q, int64_t id, struct outbox_item *item)
{
	g_autofree char *saved = item ? outbox_item_save(item) : NULL;

	if (saved)
		store_rewrite_queued(q->store, id, saved);
	outbox_item_free(item);
}

static void drop_merged_row(struct queue *q, int64_t id, int64_t merged_into)
{
	store_dequeue(q->store, id);
	for (guint i = 0; i < q->waiters->len; i++) {
		if (waiter_at(q, i)->id == id)
			waiter_at(q, i)->id = merged_into;
	}
}

/* A merged item gets the earlier row, so what has been added never moves to a higher id. */
static void merge_rows(struct queue *q, const GArray *rows, bool (*fits)(const struct post *))
{
	struct outbox_item *earlier = load(q, row_at(rows, 0));
	int64_t id = row_at(rows, 0)->id;

	for (guint i = 1; i < rows->len; i++) {
		struct outbox_item *later = load(q, row_at(rows, i));

		if (earlier && later && outbox_item_merge(earlier, later, fits)) {
			drop_merged_row(q, row_at(rows, i)->id, id);
			outbox_item_free(earlier);
		} else {
			save_and_free(q, id, earlier);
			id = row_at(rows, i)->id;
		}
		earlier = later;
	}
	save_and_free(q, id, earlier);
	q->merged[row_at(rows, 0)->low_priority] = id;
}

void queue_merge(struct queue *q, bool (*fits)(const struct post *))
{
	g_autoptr(GArray) waiting = queue_waiting(q);

	q->needs_merging = false;
	for (int low_priority = 0; low_priority <= 1; low_priority++) {
		g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(struct queued));

		for (guint i = 0; i < waiting->len; i++) {
			const struct queued *row = row_at(waiting, i);

			if (row->low_priority == low_priority && row->id != q->item_id &&
			    row->id > q->maybe_sent && row->id >= q->merged[low_priority])
				g_array_append_val(rows, *row);
		}
		if (rows->len > 1)
			merge_rows(q, rows, fits);
	}
}

void queue_edit(struct queue *q, bool (*change)(struct outbox_item *, const void *arg),
                const void *arg)
{
	g_autoptr(GArray) rows = queue_waiting(q);

	for (guint i = 0; i < rows->len; i++) {
		struct outbox_item *item = load(q, row_at(rows, i));

		if (item && change(item, arg))
			save_and_free(q, row_at(rows, i)->id, item);
		else
			outbox_item_free(item);
	}
}

/* An item that `from` is still sending is deleted if it arrives, so `to` must not add to it. */
void queue_move(struct queue *from, struct queue *to)
{
	queue_delete_finished(from);
	store_readdress_queued(from->store, &from->to, to->to.name);
	queue_assume_sent(to);
	for (guint i = 0; i < from->waiters->len; i++)
		queue_hold_line(to, waiter_at(from, i)->id, waiter_at(from, i)->line_ref);
	queue_release_all_lines(from);
}

/* Losing a deletion costs only a resend under the same key, so it need not wait for the disk. */
void queue_delete_finished(struct queue *q)
{
	slots_save(&q->slots);
	for (; q->being_deleted < q->finished->len; q->being_deleted++) {
		store_begin(q->store, NOT_SYNCED);
		store_dequeue(q->store, g_array_index(q->finished, int64_t, q->being_deleted));
	}
}

void queue_after_commit(struct queue *q, bool committed)
{
	if (committed) {
		g_array_remove_range(q->finished, 0, q->being_deleted);
		slots_saved(&q->slots);
	} else {
		forget_digests(q); /* their items may be gone */
	}
	q->being_deleted = 0;
}

static void take_notice(struct queue *q)
{
	for (GList *link = q->notices.head; link && !q->item; link = link->next) {
		if (!retries_skip(&q->retries, ((struct outbox_item *)link->data)->key))
			q->item = link->data;
	}
	g_queue_remove(&q->notices, q->item);
}

/* Leaves `q->item` NULL unless the row is worth sending now. */
static void take_row(struct queue *q, const struct queued *row, bool (*fits)(const struct post *))
{
	q->item = load(q, row);
	q->item_id = row->id;
	if (q->item ? retries_skip(&q->retries, q->item->key) : store_has_failed(q->store)) {
		g_clear_pointer(&q->item, outbox_item_free);
		q->item_id = 0;
		return;
	}
	if (!q->item)
		log_error("post %" G_GINT64_FORMAT " in the outbox is damaged, and is dropped",
		          row->id);
	/* A post that later ones have overtaken must not take their buttons. */
	if (q->item && retries_was_overtaken(&q->retries, q->item->key))
		g_clear_pointer(&q->item->slot, g_free);
	if (q->item && q->item->slot)
		q->step = slots_plan(&q->slots, q->item, fits);
	if (!q->item || (q->item->slot ? q->step.kind == STEP_NONE : outbox_item_is_empty(q->item)))
		queue_finish(q);
}

bool queue_take(struct queue *q, bool (*fits)(const struct post *))
{
	g_autoptr(GArray) rows = queue_waiting(q);

	take_notice(q);
	for (guint i = 0; i < rows->len && !q->item && !store_has_failed(q->store); i++)
		take_row(q, row_at(rows, i), fits);
	return q->item != NULL;
}

void queue_finish(struct queue *q)
{
	step_clear(&q->step);
	if (q->item)
		retries_forget(&q->retries, q->item->key);
	if (q->item_id)
		g_array_append_val(q->finished, q->item_id);
	if (q->item_id || g_queue_is_empty(&q->notices))
		release_lines(q, q->item_id);
	g_clear_pointer(&q->item, outbox_item_free);
	q->item_id = 0;
}

void queue_put_back(struct queue *q)
{
	step_clear(&q->step);
	if (q->item_id == 0)
		g_queue_push_head(&q->notices, g_steal_pointer(&q->item));
	g_clear_pointer(&q->item, outbox_item_free);
	q->item_id = 0;
	/* It may now be merged with those that came meanwhile. */
	q->merged[0] = q->merged[1] = 0;
	q->needs_merging = true;
}
