#include "daemon/outbox/outbox.h"

#include "base/log.h"
#include "daemon/outbox/courier.h"
#include "daemon/outbox/route.h"

enum {
	FIRST_RETRY_MS = 500,
	LONGEST_RETRY_MS = 60 * 1000,
	HEAD_START_MS = 2000, /* the most that the first post after a platform's limit is given */
	MAX_NOTICES = 4,
	MAX_PASSED_OVER = 2,
};

struct outbox {
	struct outbox_setup setup;
	GHashTable *routes; /* only those with something to do; each is its own key */
	uv_timer_t timer;
	int under_way;

	uint64_t not_before; /* for the whole platform, in the loop's time */
	bool rationed; /* the last answer was that the whole platform must wait */
	const struct route *leader; /* has the first try after that wait */

	bool closing;
	done_fn *done;
	void *done_arg;
};

static guint hash_route(const void *route)
{
	return g_str_hash(((const struct route *)route)->to.name);
}

static gboolean same_route(const void *one, const void *other)
{
	const struct route *a = one, *b = other;

	return a->to.private == b->to.private && g_str_equal(a->to.name, b->to.name);
}

static struct route *find_route(const struct outbox *box, const struct address *to)
{
	return g_hash_table_lookup(box->routes, &(struct route){ .to = *to });
}

static struct route *route_to(struct outbox *box, const struct address *to)
{
	struct route *r = find_route(box, to);

	if (!r) {
		r = route_new(box, box->setup.store, to);
		g_hash_table_add(box->routes, r);
	}
	return r;
}

static GHashTableIter first_route(const struct outbox *box)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, box->routes);
	return iter;
}

static struct route *next_route(GHashTableIter *iter)
{
	void *route;

	return g_hash_table_iter_next(iter, &route, NULL) ? route : NULL;
}

/* Nobody knows which of these the last run had already sent. */
static void take_up(struct outbox *box, bool private)
{
	const char *platform = box->setup.ops->name;
	g_auto(GStrv) names = store_queued_addresses(box->setup.store, platform, private);

	for (char **name = names; *name; name++) {
		struct route *r = route_to(box, &(struct address){ platform, private, *name });

		r->doubtful = r->queued = store_last_queued(box->setup.store, &r->to);
	}
}

struct outbox *outbox_new(const struct outbox_setup *setup)
{
	struct outbox *box = g_new0(struct outbox, 1);

	box->setup = *setup;
	box->routes =
		g_hash_table_new_full(hash_route, same_route, (GDestroyNotify)route_free, NULL);
	uv_timer_init(setup->loop, &box->timer);
	box->timer.data = box;
	take_up(box, false);
	take_up(box, true);
	return box;
}

static void on_closed(uv_handle_t *timer)
{
	struct outbox *box = timer->data;

	g_hash_table_destroy(box->routes);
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

void outbox_add(struct outbox *box, const struct address *to, struct letter *letter,
                struct errand *errand)
{
	struct route *r = route_to(box, to);
	g_autoptr(GPtrArray) parts = post_split(letter->post, box->setup.ops->fits);

	for (guint i = 0; i + 1 < parts->len; i++) {
		struct letter *part = letter_new();

		part->thread = g_strdup(letter->thread);
		part->cause = g_strdup(letter->cause);
		post_append(part->post, g_ptr_array_index(parts, i));
		route_add(r, part, errand);
	}
	letter->post = g_ptr_array_steal_index(parts, parts->len - 1);
	route_add(r, letter, errand);
	box->setup.wake(box->setup.arg);
}

void outbox_add_notice(struct outbox *box, const struct address *to, struct letter *letter,
                       struct errand *errand)
{
	struct route *r = route_to(box, to);
	struct letter *last = g_queue_peek_tail(&r->notices);

	if (last &&
	    (letter_merge(last, letter, box->setup.ops->fits) || r->notices.length == MAX_NOTICES))
		letter_free(g_queue_pop_tail(&r->notices));
	g_queue_push_tail(&r->notices, letter);
	route_claim(r, 0, errand);
	box->setup.wake(box->setup.arg);
}

void outbox_await(struct outbox *box, const struct address *to, struct errand *errand)
{
	struct route *r = find_route(box, to);

	if (r)
		route_claim(r, store_last_queued(box->setup.store, to), errand);
}

void outbox_merge(struct outbox *box)
{
	GHashTableIter iter = first_route(box);

	for (struct route *r; (r = next_route(&iter));) {
		if (r->unmerged)
			route_merge(r, box->setup.ops->fits);
	}
}

void outbox_purge(struct outbox *box)
{
	GHashTableIter iter = first_route(box);

	for (struct route *r; (r = next_route(&iter));)
		route_purge(r);
}

void outbox_committed(struct outbox *box)
{
	GHashTableIter iter = first_route(box);

	for (struct route *r; (r = next_route(&iter));)
		r->purged = r->purging;
}

static void give_up(struct route *r, const struct send_result *result)
{
	struct outbox *box = r->box;

	/* Closed private messages are a user's own business, and a paused channel is old news. */
	log_at(r->to.private || r->pause_logged ? LEVEL_DEBUG : LEVEL_WARNING,
	       "%s: cannot post to %s: %s", r->to.platform, r->to.name, result->why);
	if (result->outcome == SEND_UNREACHABLE) {
		r->paused = r->pause_logged = !r->to.private;
		box->setup.unreachable(box->setup.arg, &r->to, r->letter);
	}
	box->setup.counters->posts_dropped += !r->paused;
}

static void retry_later(struct route *r, const struct send_result *result, uint64_t now)
{
	unsigned back_off = MIN(FIRST_RETRY_MS << MIN(r->failures, 8), LONGEST_RETRY_MS);

	if (r->failures++ == 0)
		log_info("%s: a post will be tried again: %s", r->to.platform, result->why);
	r->doubtful = MAX(r->doubtful, r->letter_id);
	r->not_before = now + MAX(back_off, result->wait_ms);
}

/* Returns whether the letter is dealt with. */
static bool take_result(struct route *r, const struct send_result *result)
{
	struct outbox *box = r->box;
	uint64_t now = uv_now(box->setup.loop);

	switch (result->outcome) {
	case SEND_DELIVERED:
		box->setup.counters->posts_sent++;
		box->setup.counters->pictures += r->letter->scene != NULL;
		r->failures = r->passed_over = 0;
		r->pause_logged = r->paused;
		return true;
	case SEND_LIMITED:
		r->not_before = now + result->wait_ms;
		return false;
	case SEND_ALL_LIMITED:
		box->not_before = MAX(box->not_before, now + result->wait_ms);
		box->rationed = true;
		return false;
	case SEND_UNSURE:
		retry_later(r, result, now);
		return false;
	default:
		give_up(r, result);
		return !r->paused;
	}
}

static void on_sent(void *arg, const struct send_result *result)
{
	struct route *r = arg;
	struct outbox *box = r->box;

	if (box->leader == r) {
		box->leader = NULL;
		box->not_before = 0;
	}
	route_put_back(r, !box->closing && take_result(r, result));
	box->under_way--;
	box->setup.wake(box->setup.arg);
	close_if_quiet(box);
}

static void dispatch(struct route *r)
{
	const struct outbox_setup *setup = &r->box->setup;

	r->box->under_way++;
	courier_send(
		&(struct delivery){ setup->loop, setup->adapter, r->to, r->letter, on_sent, r });
}

/*
 * What the table waits for goes first, then the rest of the channels, then private letters. But a
 * busy channel must not keep a player from their hand for ever.
 */
static int urgency(const struct route *r)
{
	if (r->passed_over >= MAX_PASSED_OVER)
		return 3;
	if (r->to.private)
		return 0;
	return post_has_mention(r->letter->post) ? 2 : 1;
}

static int most_urgent_first(const void *one, const void *other)
{
	const struct route *a = *(struct route *const *)one, *b = *(struct route *const *)other;

	if (urgency(a) != urgency(b))
		return urgency(b) - urgency(a);
	return (a->letter_id > b->letter_id) - (a->letter_id < b->letter_id);
}

/* Takes a letter from each route that may send, and lowers `*next` to when another one may. */
static GPtrArray *ready_routes(struct outbox *box, uint64_t now, uint64_t *next)
{
	GPtrArray *ready = g_ptr_array_new();
	GHashTableIter iter = first_route(box);

	for (struct route *r; (r = next_route(&iter));) {
		uint64_t not_before = MAX(r->not_before, box->not_before);

		if (r->letter)
			continue;
		if (r->paused || g_queue_is_empty(&r->notices))
			route_release(r, r->paused ? INT64_MAX : r->dealt_with);
		if (r->paused)
			continue;
		if (not_before > now)
			*next = MIN(*next, not_before);
		else if (route_take(r))
			g_ptr_array_add(ready, r);
		else if (r->purged == r->dealt_with && !store_has_failed(r->store))
			g_hash_table_iter_remove(&iter);
		else
			route_release(r, INT64_MAX);
	}
	g_ptr_array_sort(ready, most_urgent_first);
	return ready;
}

/* Overdue letters never go twice running, or a theft's two would hold up the table. */
static const struct route *keep_only_the_first(GPtrArray *ready)
{
	const struct route *first = g_ptr_array_index(ready, 0);

	while (ready->len > 1) {
		struct route *r = g_ptr_array_steal_index(ready, ready->len - 1);

		if (first->passed_over < MAX_PASSED_OVER)
			r->passed_over++;
		else
			r->passed_over = MIN(r->passed_over, MAX_PASSED_OVER - 1);
		route_put_back(r, false);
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
	g_autoptr(GPtrArray) ready = ready_routes(box, now, &next);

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
	struct route *r = route_to(box, to);
	bool was_paused = r->paused;

	r->paused = r->pause_logged = true;
	return !was_paused;
}

bool outbox_resume(struct outbox *box, const struct address *to)
{
	struct route *r = find_route(box, to);

	if (!r || !r->paused)
		return false;
	r->paused = false;
	box->setup.wake(box->setup.arg);
	return true;
}

bool outbox_is_full(struct outbox *box, const struct address *to)
{
	return find_route(box, to) &&
	       store_count_queued(box->setup.store, to) >= MAX_WAITING_LETTERS;
}

bool outbox_is_idle(const struct outbox *box)
{
	GHashTableIter iter = first_route(box);

	for (struct route *r; (r = next_route(&iter));) {
		if (!r->paused)
			return false;
	}
	return true;
}
