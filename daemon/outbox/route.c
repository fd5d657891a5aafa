#include "daemon/outbox/route.h"

#include "base/log.h"
#include "daemon/outbox/outbox.h"

struct claim {
	int64_t id;
	struct errand *errand;
};

struct route *route_new(struct outbox *box, struct store *store, const struct address *to)
{
	struct route *r = g_new(struct route, 1);

	*r = (struct route){ .box = box, .store = store, .to = *to };
	r->to.name = g_strdup(to->name);
	return r;
}

void route_free(struct route *r)
{
	route_release(r, INT64_MAX);
	g_queue_clear_full(&r->notices, (GDestroyNotify)letter_free);
	letter_free(r->newest);
	g_free((char *)r->to.name);
	g_free(r);
}

void route_add(struct route *r, struct letter *letter, struct errand *errand)
{
	g_autofree char *saved = letter_save(letter);

	letter_free(r->newest);
	r->newest = letter;
	r->newest_id = store_enqueue(r->store, &r->to, saved);
	r->queued = MAX(r->queued, r->newest_id);
	r->unmerged = true;
	route_claim(r, r->newest_id, errand);
}

static struct letter *letter_in(struct route *r, const struct queued *row)
{
	if (r->newest && r->newest_id == row->id)
		return g_steal_pointer(&r->newest);
	return letter_load(row->letter);
}

void route_claim(struct route *r, int64_t id, struct errand *errand)
{
	struct claim claim = { id, errand_hold(errand) };

	g_queue_push_tail(&r->claims, g_memdup2(&claim, sizeof claim));
}

void route_release(struct route *r, int64_t id)
{
	for (struct claim *c; (c = g_queue_peek_head(&r->claims)) && c->id <= id; g_free(c)) {
		g_queue_pop_head(&r->claims);
		errand_drop(c->errand);
	}
}

static void rewrite(struct route *r, int64_t id, const struct letter *letter)
{
	g_autofree char *saved = letter_save(letter);

	store_rewrite_queued(r->store, id, saved);
}

void route_merge(struct route *r, bool (*fits)(const struct post *))
{
	int64_t after = MAX(MAX(r->dealt_with, r->doubtful), MAX(r->merged, r->letter_id));
	g_autoptr(GArray) rows = store_queued(r->store, &r->to, after, 2 * MAX_WAITING_LETTERS);
	const struct queued *row = (struct queued *)rows->data;

	r->unmerged = false;
	if (rows->len < 2)
		return;
	struct letter *earlier = letter_in(r, &row[0]);

	for (guint i = 1; i < rows->len; i++) {
		struct letter *later = letter_in(r, &row[i]);

		if (earlier && later && letter_merge(earlier, later, fits)) {
			store_dequeue(r->store, &r->to, row[i - 1].id, row[i - 1].id);
		} else {
			if (earlier)
				rewrite(r, row[i - 1].id, earlier);
			r->merged = row[i - 1].id;
		}
		letter_free(earlier);
		earlier = later;
	}
	if (earlier)
		rewrite(r, row[rows->len - 1].id, earlier);
	letter_free(earlier);
}

/* Losing a deletion costs only a resend under the same key, so it need not wait for the disk. */
void route_purge(struct route *r)
{
	r->purging = r->dealt_with;
	if (r->purging == r->purged)
		return;
	store_begin(r->store, HASTY);
	store_dequeue(r->store, &r->to, 0, r->purging);
}

bool route_take(struct route *r)
{
	r->letter = g_queue_pop_head(&r->notices);
	while (!r->letter && r->dealt_with < r->queued) {
		g_autoptr(GArray) rows = store_queued(r->store, &r->to, r->dealt_with, 1);
		const struct queued *row = (struct queued *)rows->data;

		if (rows->len == 0)
			return false;
		r->letter_id = row->id;
		r->letter = letter_in(r, row);
		if (!r->letter)
			log_error("post %" G_GINT64_FORMAT
			          " in the outbox is damaged, and is dropped",
			          row->id);
		if (!r->letter || letter_is_empty(r->letter))
			route_put_back(r, true);
	}
	return r->letter != NULL;
}

void route_put_back(struct route *r, bool dealt_with)
{
	if (!dealt_with && r->letter_id == 0)
		g_queue_push_head(&r->notices, g_steal_pointer(&r->letter));
	if (dealt_with)
		r->dealt_with = MAX(r->dealt_with, r->letter_id);
	g_clear_pointer(&r->letter, letter_free);
	r->letter_id = 0;
	if (!dealt_with) { /* it may now take in those that came meanwhile */
		r->merged = 0;
		r->unmerged = true;
	}
}
