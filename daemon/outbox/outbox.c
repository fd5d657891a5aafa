/* Adding to the queues, and keeping them in step with the database. sending.c empties them. */
#include "daemon/outbox/internal.h"
#include "storage/subchannels.h"

enum { MAX_NOTICES = 4 };

static guint hash_queue(const void *queue)
{
	return g_str_hash(((const struct queue *)queue)->to.name);
}

static gboolean same_queue(const void *one, const void *other)
{
	const struct queue *a = one, *b = other;

	return a->to.private == b->to.private && g_str_equal(a->to.name, b->to.name);
}

static struct queue *find_queue(const struct outbox *box, const struct address *to)
{
	return g_hash_table_lookup(box->queues, &(struct queue){ .to = *to });
}

static struct queue *queue_to(struct outbox *box, const struct address *to)
{
	struct queue *q = find_queue(box, to);

	if (!q) {
		q = queue_new(box, box->setup.store, box->setup.rulesets, to);
		q->paused =
			box->setup.ops->open_channel && !to->private && is_placeholder(to->name);
		g_hash_table_add(box->queues, q);
	}
	return q;
}

/* Nobody knows which of these the last run had already sent. */
static void load_queues(struct outbox *box, bool private)
{
	const char *platform = box->setup.ops->name;
	g_auto(GStrv) names = store_queued_addresses(box->setup.store, platform, private);

	for (char **name = names; *name; name++)
		queue_assume_sent(queue_to(box, &(struct address){ platform, private, *name }));
}

struct outbox *outbox_new(const struct outbox_setup *setup)
{
	struct outbox *box = g_new0(struct outbox, 1);

	box->setup = *setup;
	box->queues =
		g_hash_table_new_full(hash_queue, same_queue, (GDestroyNotify)queue_free, NULL);
	uv_timer_init(setup->loop, &box->timer);
	box->timer.data = box;
	load_queues(box, false);
	load_queues(box, true);
	return box;
}

static void on_closed(uv_handle_t *timer)
{
	struct outbox *box = timer->data;

	g_hash_table_destroy(box->queues);
	box->done(box->done_arg);
	g_free(box);
}

void outbox_close_if_quiet(struct outbox *box)
{
	if (box->closing && box->sends_under_way == 0)
		uv_close((uv_handle_t *)&box->timer, on_closed);
}

void outbox_close(struct outbox *box, done_fn *done, void *arg)
{
	box->closing = true;
	box->done = done;
	box->done_arg = arg;
	uv_timer_stop(&box->timer);
	outbox_close_if_quiet(box);
}

/* Adds the item in as many parts as the platform needs. */
static void add_parts(struct queue *q, struct outbox_item *item, struct line_ref *line_ref,
                      const char *digest)
{
	g_autoptr(GPtrArray) parts = post_split(item->post, q->box->setup.ops->fits);

	for (guint i = 0; i + 1 < parts->len; i++) {
		struct outbox_item *part = outbox_item_new();

		part->thread = g_strdup(item->thread);
		part->cause = g_strdup(item->cause);
		part->low_priority = item->low_priority;
		post_append(part->post, g_ptr_array_index(parts, i));
		item->slot_use = SLOT_REPLACE;
		g_clear_pointer(&item->overwrites, g_free);
		queue_add(q, part, line_ref, digest ? "" : NULL);
	}
	item->post = g_ptr_array_steal_index(parts, parts->len - 1);
	queue_add(q, item, line_ref, digest);
}

void outbox_add(struct outbox *box, const struct address *to, struct outbox_item *item,
                struct line_ref *line_ref)
{
	struct queue *q = queue_to(box, to);
	g_autofree char *digest = item->answers_a_look ? outbox_item_digest(item) : NULL;

	if (digest && queue_share_answer(q, digest, item->low_priority, line_ref)) {
		outbox_item_free(item);
	} else if (item->low_priority && queue_count(q, true) >= MAX_LOW_PRIORITY_ITEMS) {
		box->setup.counters->posts_dropped++;
		outbox_item_free(item);
	} else {
		add_parts(q, item, line_ref, digest);
	}
	box->setup.wake(box->setup.arg);
}

void outbox_add_notice(struct outbox *box, const struct address *to, struct outbox_item *item,
                       struct line_ref *line_ref)
{
	struct queue *q = queue_to(box, to);
	struct outbox_item *last = g_queue_peek_tail(&q->notices);

	if (last && (outbox_item_merge(last, item, box->setup.ops->fits) ||
	             q->notices.length == MAX_NOTICES))
		outbox_item_free(g_queue_pop_tail(&q->notices));
	g_queue_push_tail(&q->notices, item);
	queue_hold_line(q, 0, line_ref);
	box->setup.wake(box->setup.arg);
}

/* As queue_waiting(), for any destination. */
static GArray *waiting_for(const struct outbox *box, const struct address *to)
{
	const struct queue *q = find_queue(box, to);

	return q ? queue_waiting(q) : g_array_new(FALSE, FALSE, sizeof(struct queued));
}

bool outbox_may_have_slot(const struct outbox *box, const struct address *to, const char *name)
{
	g_autofree char *state = store_slot(box->setup.store, to, name);

	return state || find_queue(box, to);
}

void outbox_await(struct outbox *box, const struct address *to, struct line_ref *line_ref)
{
	g_autoptr(GArray) rows = waiting_for(box, to);

	for (guint i = 0; i < rows->len; i++)
		queue_hold_line(find_queue(box, to), g_array_index(rows, struct queued, i).id,
		                line_ref);
}

int64_t outbox_position(const struct outbox *box, const struct address *to)
{
	g_autoptr(GArray) rows = waiting_for(box, to);

	for (guint i = rows->len; i-- > 0;) {
		if (!g_array_index(rows, struct queued, i).low_priority)
			return g_array_index(rows, struct queued, i).id;
	}
	return 0;
}

bool outbox_has_passed(const struct outbox *box, const struct address *to, int64_t position)
{
	g_autoptr(GArray) rows = waiting_for(box, to);
	const struct queued *first = (struct queued *)rows->data;

	return rows->len == 0 || first->low_priority || first->id > position;
}

/* Threads and the lines that were typed stay behind in the old channel. */
static bool detach_from_channel(struct outbox_item *item, const void *unused)
{
	g_clear_pointer(&item->thread, g_free);
	g_clear_pointer(&item->cause, g_free);
	return true;
}

struct channel_move {
	const char *from, *to;
};

static bool follow_table(struct outbox_item *item, const void *arg)
{
	const struct channel_move *move = arg;

	if (g_strcmp0(item->table_channel, move->from) != 0)
		return false;
	g_free(item->table_channel);
	item->table_channel = g_strdup(move->to);
	return true;
}

void outbox_move_channel(struct outbox *box, const char *from, const char *to)
{
	const char *platform = box->setup.ops->name;
	struct queue *old = find_queue(box, &(struct address){ platform, false, from });
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (q->to.private)
			queue_edit(q, follow_table, &(struct channel_move){ from, to });
	}
	if (old) {
		queue_edit(old, detach_from_channel, NULL);
		queue_move(old, queue_to(box, &(struct address){ platform, false, to }));
		old->paused = false; /* so that it is found empty, and freed */
	}
	box->setup.wake(box->setup.arg);
}

static bool make_empty(struct outbox_item *item, const void *unused)
{
	post_clear(item->post);
	g_clear_pointer(&item->footer, post_free);
	g_clear_pointer(&item->scene, g_free);
	return true;
}

void outbox_discard(struct outbox *box, const struct address *to)
{
	struct queue *q = find_queue(box, to);

	if (q)
		queue_edit(q, make_empty, NULL);
}

void outbox_merge(struct outbox *box)
{
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (q->needs_merging)
			queue_merge(q, box->setup.ops->fits);
	}
}

void outbox_delete_finished(struct outbox *box)
{
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));)
		queue_delete_finished(q);
}

void outbox_after_commit(struct outbox *box, bool committed)
{
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));)
		queue_after_commit(q, committed);
}

bool outbox_pause(struct outbox *box, const struct address *to)
{
	struct queue *q = queue_to(box, to);
	bool was_paused = q->paused;

	q->paused = q->pause_logged = true;
	return !was_paused;
}

bool outbox_resume(struct outbox *box, const struct address *to)
{
	struct queue *q = find_queue(box, to);

	if (!q || !q->paused)
		return false;
	q->paused = false;
	box->setup.wake(box->setup.arg);
	return true;
}

int outbox_count(const struct outbox *box, const struct address *to)
{
	const struct queue *q = find_queue(box, to);

	return q ? queue_count(q, false) : 0;
}

bool outbox_is_idle(const struct outbox *box)
{
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (!q->paused)
			return false;
	}
	return true;
}
