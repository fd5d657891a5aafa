#include "daemon/outbox/outbox.h"

#include "base/log.h"
#include "daemon/outbox/delivery.h"
#include "daemon/outbox/queue.h"

enum {
	FIRST_RETRY_MS = 500,
	LONGEST_RETRY_MS = 60 * 1000,
	HEAD_START_MS = 2000, /* the most that the first post after a platform's limit is given */
	MAX_NOTICES = 4,
	MAX_PASSED_OVER = 2,
};

struct outbox {
	struct outbox_setup setup;
	GHashTable *queues; /* only those with something to do; each is its own key */
	uv_timer_t timer;
	int under_way;

	uint64_t not_before; /* for the whole platform, in the loop's time */
	bool rationed; /* the last answer was that the whole platform must wait */
	const struct queue *leader; /* has the first try after that wait */

	bool closing;
	done_fn *done;
	void *done_arg;
};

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
		q = queue_new(box, box->setup.store, to);
		g_hash_table_add(box->queues, q);
	}
	return q;
}

static GHashTableIter first_queue(const struct outbox *box)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, box->queues);
	return iter;
}

static struct queue *next_queue(GHashTableIter *iter)
{
	void *queue;

	return g_hash_table_iter_next(iter, &queue, NULL) ? queue : NULL;
}

/* Nobody knows which of these the last run had already sent. */
static void take_up(struct outbox *box, bool private)
{
	const char *platform = box->setup.ops->name;
	g_auto(GStrv) names = store_queued_addresses(box->setup.store, platform, private);

	for (char **name = names; *name; name++) {
		struct queue *q = queue_to(box, &(struct address){ platform, private, *name });

		q->doubtful = q->queued = store_last_queued(box->setup.store, &q->to);
	}
}

struct outbox *outbox_new(const struct outbox_setup *setup)
{
	struct outbox *box = g_new0(struct outbox, 1);

	box->setup = *setup;
	box->queues =
		g_hash_table_new_full(hash_queue, same_queue, (GDestroyNotify)queue_free, NULL);
	uv_timer_init(setup->loop, &box->timer);
	box->timer.data = box;
	take_up(box, false);
	take_up(box, true);
	return box;
}

static void on_closed(uv_handle_t *timer)
{
	struct outbox *box = timer->data;

	g_hash_table_destroy(box->queues);
	box->done(box->done_arg);
	g_free(box);
}

static void close_if_quiet(struct outbox *box)
{
	if (box->closing && box->under_way == 0)
		uv_close((uv_handle_t *)&box->timer, on_closed);
}

void outbox_close(struct outbox *box, done_fn *done, void *arg)
{
	box->closing = true;
	box->done = done;
	box->done_arg = arg;
	uv_timer_stop(&box->timer);
	close_if_quiet(box);
}

void outbox_add(struct outbox *box, const struct address *to, struct outbox_item *item,
                struct line_ref *line_ref)
{
	struct queue *q = queue_to(box, to);
	g_autoptr(GPtrArray) parts = post_split(item->post, box->setup.ops->fits);

	for (guint i = 0; i + 1 < parts->len; i++) {
		struct outbox_item *part = outbox_item_new();

		part->thread = g_strdup(item->thread);
		part->cause = g_strdup(item->cause);
		post_append(part->post, g_ptr_array_index(parts, i));
		queue_add(q, part, line_ref);
	}
	item->post = g_ptr_array_steal_index(parts, parts->len - 1);
	queue_add(q, item, line_ref);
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
	queue_claim(q, 0, line_ref);
	box->setup.wake(box->setup.arg);
}

void outbox_await(struct outbox *box, const struct address *to, struct line_ref *line_ref)
{
	struct queue *q = find_queue(box, to);

	if (q)
		queue_claim(q, store_last_queued(box->setup.store, to), line_ref);
}

void outbox_merge(struct outbox *box)
{
	GHashTableIter iter = first_queue(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (q->unmerged)
			queue_merge(q, box->setup.ops->fits);
	}
}

void outbox_purge(struct outbox *box)
{
	GHashTableIter iter = first_queue(box);

	for (struct queue *q; (q = next_queue(&iter));)
		queue_purge(q);
}

void outbox_committed(struct outbox *box)
{
	GHashTableIter iter = first_queue(box);

	for (struct queue *q; (q = next_queue(&iter));)
		q->purged = q->purging;
}

static void give_up(struct queue *q, const struct send_result *result)
{
	struct outbox *box = q->box;

	/* Closed private messages are a user's own business, and a paused channel is old news. */
	log_at(q->to.private || q->pause_logged ? LEVEL_DEBUG : LEVEL_WARNING,
	       "%s: cannot post to %s: %s", q->to.platform, q->to.name, result->why);
	if (result->outcome == SEND_UNREACHABLE) {
		q->paused = q->pause_logged = !q->to.private;
		box->setup.unreachable(box->setup.arg, &q->to, q->item);
	}
	box->setup.counters->posts_dropped += !q->paused;
}

static void retry_later(struct queue *q, const struct send_result *result, uint64_t now)
{
	unsigned back_off = MIN(FIRST_RETRY_MS << MIN(q->failures, 8), LONGEST_RETRY_MS);

	if (q->failures++ == 0)
		log_info("%s: a post will be tried again: %s", q->to.platform, result->why);
	q->doubtful = MAX(q->doubtful, q->item_id);
	q->not_before = now + MAX(back_off, result->wait_ms);
}

/* Returns whether the item is dealt with. */
static bool take_result(struct queue *q, const struct send_result *result)
{
	struct outbox *box = q->box;
	uint64_t now = uv_now(box->setup.loop);

	switch (result->outcome) {
	case SEND_DELIVERED:
		box->setup.counters->posts_sent++;
		box->setup.counters->pictures += q->item->scene != NULL;
		q->failures = q->passed_over = 0;
		q->pause_logged = q->paused;
		return true;
	case SEND_LIMITED:
		q->not_before = now + result->wait_ms;
		return false;
	case SEND_ALL_LIMITED:
		box->not_before = MAX(box->not_before, now + result->wait_ms);
		box->rationed = true;
		return false;
	case SEND_UNSURE:
		retry_later(q, result, now);
		return false;
	default:
		give_up(q, result);
		return !q->paused;
	}
}

static void on_sent(void *arg, const struct send_result *result)
{
	struct queue *q = arg;
	struct outbox *box = q->box;

	if (box->leader == q) {
		box->leader = NULL;
		box->not_before = 0;
	}
	queue_put_back(q, !box->closing && take_result(q, result));
	box->under_way--;
	box->setup.wake(box->setup.arg);
	close_if_quiet(box);
}

static void dispatch(struct queue *q)
{
	const struct outbox_setup *setup = &q->box->setup;

	q->box->under_way++;
	delivery_start(&(struct delivery_request){ setup->loop, setup->adapter, setup->games, q->to,
	                                           q->item, on_sent, q });
}

/*
 * What the table waits for goes first, then the rest of the channels, then private items. But a
 * busy channel must not keep a player from their hand for ever.
 */
static int urgency(const struct queue *q)
{
	if (q->passed_over >= MAX_PASSED_OVER)
		return 3;
	if (q->to.private)
		return 0;
	return post_has_mention(q->item->post) ? 2 : 1;
}

static int most_urgent_first(const void *one, const void *other)
{
	const struct queue *a = *(struct queue *const *)one, *b = *(struct queue *const *)other;

	if (urgency(a) != urgency(b))
		return urgency(b) - urgency(a);
	return (a->item_id > b->item_id) - (a->item_id < b->item_id);
}

/* Takes an item from each queue that may send, and lowers `*next` to when another one may. */
static GPtrArray *ready_queues(struct outbox *box, uint64_t now, uint64_t *next)
{
	GPtrArray *ready = g_ptr_array_new();
	GHashTableIter iter = first_queue(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		uint64_t not_before = MAX(q->not_before, box->not_before);

		if (q->item)
			continue;
		if (q->paused || g_queue_is_empty(&q->notices))
			queue_release(q, q->paused ? INT64_MAX : q->dealt_with);
		if (q->paused)
			continue;
		if (not_before > now)
			*next = MIN(*next, not_before);
		else if (queue_take(q))
			g_ptr_array_add(ready, q);
		else if (q->purged == q->dealt_with && !store_has_failed(q->store))
			g_hash_table_iter_remove(&iter);
		else
			queue_release(q, INT64_MAX);
	}
	g_ptr_array_sort(ready, most_urgent_first);
	return ready;
}

/* Overdue items never go twice running, or a theft's two would hold up the table. */
static const struct queue *keep_only_the_first(GPtrArray *ready)
{
	const struct queue *first = g_ptr_array_index(ready, 0);

	while (ready->len > 1) {
		struct queue *q = g_ptr_array_steal_index(ready, ready->len - 1);

		if (first->passed_over < MAX_PASSED_OVER)
			q->passed_over++;
		else
			q->passed_over = MIN(q->passed_over, MAX_PASSED_OVER - 1);
		queue_put_back(q, false);
	}
	return first;
}

static void on_timer(uv_timer_t *timer)
{
	struct outbox *box = timer->data;

	box->setup.wake(box->setup.arg);
}

void outbox_pump(struct outbox *box)
{
	uint64_t now = uv_now(box->setup.loop), next = UINT64_MAX;
	g_autoptr(GPtrArray) ready = ready_queues(box, now, &next);

	/* The allowance may be one post, so the others must not race the most urgent. */
	if (box->rationed && ready->len > 0) {
		box->rationed = false;
		box->leader = keep_only_the_first(ready);
		box->not_before = now + HEAD_START_MS;
		next = MIN(next, box->not_before);
	}
	for (guint i = 0; i < ready->len; i++)
		dispatch(g_ptr_array_index(ready, i));
	if (next != UINT64_MAX)
		uv_timer_start(&box->timer, on_timer, next - now, 0);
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

bool outbox_is_full(struct outbox *box, const struct address *to)
{
	return find_queue(box, to) && store_count_queued(box->setup.store, to) >= MAX_WAITING_ITEMS;
}

bool outbox_is_idle(const struct outbox *box)
{
	GHashTableIter iter = first_queue(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (!q->paused)
			return false;
	}
	return true;
}
