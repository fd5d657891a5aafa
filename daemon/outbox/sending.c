/* Which queues send next, and what each of the platform's answers leads to. */
#include "base/log.h"
#include "daemon/outbox/delivery.h"
#include "daemon/outbox/internal.h"

enum { LONGEST_HEAD_START_MS = 2000, MAX_PASSED_OVER = 2, MAX_REMOVAL_RETRIES = 2 };

/* A busy channel must not keep a player from their hand for ever, so a queue can become overdue. */
enum urgency { URGENCY_LOW, URGENCY_PRIVATE, URGENCY_CHANNEL, URGENCY_PROMPT, URGENCY_OVERDUE };

/* From here to on_result(), each returns whether the item is finished. */

static bool on_channel_answer(struct queue *q, const struct send_result *result)
{
	const struct outbox_setup *setup = &q->box->setup;
	const char *channel = result->outcome == SEND_DELIVERED ? result->id : NULL;

	if (channel)
		retries_count_delivery(&q->retries);
	else
		log_warning("%s: cannot open a thread or room from %s: %s", q->to.platform,
		            q->to.name, result->why);
	setup->opened(setup->arg, q->item->new_channel->placeholder, channel);
	return true;
}

static bool on_delivered(struct queue *q, const char *id)
{
	struct counters *counters = q->box->setup.counters;

	if (q->item->slot)
		slots_note_delivery(&q->slots, q->item, &q->step, id);
	counters->posts_sent++;
	counters->pictures += q->item->scene != NULL;
	retries_count_delivery(&q->retries);
	q->passed_over = 0;
	q->pause_logged = q->paused;
	return true;
}

static bool on_refused(struct queue *q, const struct send_result *result)
{
	const struct outbox_setup *setup = &q->box->setup;

	/* A user may refuse private messages, and a channel's pause is worth one warning. */
	log_at(q->to.private || q->pause_logged ? LEVEL_DEBUG : LEVEL_WARNING,
	       "%s: cannot post to %s: %s", q->to.platform, q->to.name, result->why);
	if (result->outcome == SEND_UNREACHABLE) {
		q->paused = q->pause_logged = !q->to.private;
		setup->unreachable(setup->arg, &q->to, q->item);
	}
	setup->counters->posts_dropped += !q->paused;
	return !q->paused;
}

static bool on_unsure(struct queue *q, const struct send_result *result, int64_t now)
{
	const struct outbox_setup *setup = &q->box->setup;
	enum retry_verdict verdict = retries_count_failure(&q->retries, q->item->key);

	if (verdict == RETRY_NO_MORE && q->item->new_channel)
		return on_channel_answer(q, result);
	if (verdict == RETRY_NO_MORE) {
		log_warning(
			"%s: a post to %s keeps failing while others arrive, and is dropped: %s",
			q->to.platform, q->to.name, result->why);
		setup->counters->posts_dropped++;
		setup->lost(setup->arg, &q->to);
		return true;
	}
	if (q->retries.backoff.failures == 0)
		log_info("%s: a post will be tried again: %s", q->to.platform, result->why);
	unsigned wait_ms = verdict == RETRY_AFTER_A_WAIT ? retries_end_round(&q->retries) : 0;

	q->maybe_sent = MAX(q->maybe_sent, q->item_id);
	q->not_before = now + MAX(wait_ms, result->wait_ms);
	return false;
}

/* Old buttons do no harm, so trouble with them holds up the next post for only a few tries. */
static bool is_done_with_buttons(const struct queue *q, enum send_outcome outcome)
{
	if (outcome == SEND_UNSURE)
		return q->retries.backoff.failures >= MAX_REMOVAL_RETRIES;
	return outcome != SEND_LIMITED && outcome != SEND_ALL_LIMITED;
}

static bool on_result(struct queue *q, const struct send_result *result)
{
	struct outbox *box = q->box;
	int64_t now = box->setup.monotonic();

	if (q->step.kind == STEP_REMOVE_BUTTONS && is_done_with_buttons(q, result->outcome)) {
		slots_forget(&q->slots, q->item->slot);
		return false;
	}
	switch (result->outcome) {
	case SEND_DELIVERED:
		return q->item->new_channel ? on_channel_answer(q, result)
		                            : on_delivered(q, result->id);
	case SEND_LIMITED:
		q->not_before = now + result->wait_ms;
		return false;
	case SEND_ALL_LIMITED:
		box->not_before = MAX(box->not_before, now + result->wait_ms);
		box->head_start_due = true;
		return false;
	case SEND_NOT_EDITABLE:
		log_debug("%s: a message cannot be edited: %s", q->to.platform, result->why);
		slots_note_refusal(&q->slots, q->item, result->wait_ms == 0);
		return false;
	case SEND_UNSURE:
		return on_unsure(q, result, now);
	default:
		return q->item->new_channel ? on_channel_answer(q, result) : on_refused(q, result);
	}
}

static void on_sent(void *arg, const struct send_result *result)
{
	struct queue *q = arg;
	struct outbox *box = q->box;

	if (box->has_head_start == q) {
		box->has_head_start = NULL;
		if (!box->head_start_due)
			box->not_before = 0;
	}
	if (!box->closing && on_result(q, result))
		queue_finish(q);
	else
		queue_put_back(q);
	box->sends_under_way--;
	box->setup.wake(box->setup.arg);
	outbox_close_if_quiet(box);
}

static void request_channel(struct queue *q)
{
	const struct outbox_setup *setup = &q->box->setup;
	const struct channel_request request = {
		.parent = q->to.name,
		.name = q->item->new_channel->name,
		.users = (const char *const *)q->item->new_channel->users,
		.notice = q->item->post,
		.key = q->item->key,
	};

	setup->ops->open_channel(*setup->adapter, &request, on_sent, q);
}

static void start_sending(struct queue *q)
{
	const struct outbox_setup *setup = &q->box->setup;

	q->box->sends_under_way++;
	if (q->item->new_channel) {
		request_channel(q);
		return;
	}
	delivery_start(&(struct delivery_request){
		.loop = setup->loop,
		.adapter = setup->adapter,
		.games = setup->games,
		.to = q->to,
		.item = q->item,
		.step = &q->step,
		.words_only = retries_was_overtaken(&q->retries, q->item->key),
		.sent = on_sent,
		.arg = q,
	});
}

static enum urgency urgency(const struct queue *q)
{
	if (q->item->low_priority)
		return URGENCY_LOW;
	if (q->passed_over >= MAX_PASSED_OVER)
		return URGENCY_OVERDUE;
	if (q->to.private)
		return URGENCY_PRIVATE;
	bool pings = post_has_mention(q->item->post) ||
	             (q->item->footer && post_has_mention(q->item->footer));

	return pings ? URGENCY_PROMPT : URGENCY_CHANNEL;
}

static int most_urgent_first(const void *one, const void *other)
{
	const struct queue *a = *(struct queue *const *)one, *b = *(struct queue *const *)other;

	if (urgency(a) != urgency(b))
		return (int)urgency(b) - (int)urgency(a);
	return (a->item_id > b->item_id) - (a->item_id < b->item_id);
}

/* For a queue that has nothing to send now. Returns whether it is still needed. */
static bool rest(struct queue *q, int64_t now)
{
	if (retries_skip_any(&q->retries)) {
		q->not_before = now + retries_end_round(&q->retries);
		return true;
	}
	queue_release_all_lines(q);
	return q->finished->len > 0 || !slots_are_saved(&q->slots) || store_has_failed(q->store);
}

/* An item that needs no request is finished as it is taken, and a commit must then delete it. */
static bool take(struct queue *q)
{
	const struct outbox_setup *setup = &q->box->setup;
	guint finished = q->finished->len;
	bool taken = queue_take(q, setup->ops->fits);

	if (q->finished->len > finished)
		setup->wake(setup->arg);
	return taken;
}

/* Takes an item from each queue that may send, and lowers `*next` to when another one may. */
static GPtrArray *ready_queues(struct outbox *box, int64_t now, int64_t *next)
{
	GPtrArray *ready = g_ptr_array_new();
	GHashTableIter iter = iterate_queues(box);

	store_begin_reading(box->setup.store);
	for (struct queue *q; (q = next_queue(&iter));) {
		bool may_send = MAX(q->not_before, box->not_before) <= now;

		if (q->item)
			continue;
		if (q->paused)
			queue_release_all_lines(q);
		else if (may_send && take(q))
			g_ptr_array_add(ready, q);
		else if (may_send && !rest(q, now))
			g_hash_table_iter_remove(&iter);
		else if (MAX(q->not_before, box->not_before) > now)
			*next = MIN(*next, MAX(q->not_before, box->not_before));
	}
	store_end_reading(box->setup.store);
	g_ptr_array_sort(ready, most_urgent_first);
	return ready;
}

/* Overdue items never go twice running, or the two that tell of a theft would hold up the table. */
static const struct queue *keep_only_the_first(GPtrArray *ready)
{
	const struct queue *first = g_ptr_array_index(ready, 0);

	while (ready->len > 1) {
		struct queue *q = g_ptr_array_steal_index(ready, ready->len - 1);

		if (first->passed_over >= MAX_PASSED_OVER)
			q->passed_over = MIN(q->passed_over, MAX_PASSED_OVER - 1);
		else if (!q->item->low_priority)
			q->passed_over++;
		queue_put_back(q);
	}
	return first;
}

static void on_timer(uv_timer_t *timer)
{
	struct outbox *box = timer->data;

	box->setup.wake(box->setup.arg);
}

void outbox_send(struct outbox *box)
{
	int64_t now = box->setup.monotonic(), next = INT64_MAX;
	g_autoptr(GPtrArray) ready = ready_queues(box, now, &next);

	/* The platform may now allow just one post, so the others must not race the most urgent. */
	if (box->head_start_due && ready->len > 0) {
		box->head_start_due = false;
		box->has_head_start = keep_only_the_first(ready);
		box->not_before = now + LONGEST_HEAD_START_MS;
		next = MIN(next, box->not_before);
	}
	for (guint i = 0; i < ready->len; i++)
		start_sending(g_ptr_array_index(ready, i));
	if (next != INT64_MAX)
		uv_timer_start(&box->timer, on_timer, next - now, 0);
}

void outbox_reconnected(struct outbox *box)
{
	GHashTableIter iter = iterate_queues(box);

	for (struct queue *q; (q = next_queue(&iter));) {
		if (retries_skip_any(&q->retries))
			retries_end_round(&q->retries);
	}
}
