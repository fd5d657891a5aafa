/* daemon/outbox/internal.h: what outbox.c and sending.c share. */
#pragma once

#include "daemon/outbox/outbox.h"
#include "daemon/outbox/queue.h"

struct outbox {
	struct outbox_setup setup;
	GHashTable *queues; /* only those with something to do; each is its own key */
	uv_timer_t timer;
	int sends_under_way;

	/* A limit on the whole platform. When it ends, the most urgent queue gets a head start. */
	int64_t not_before; /* in monotonic time */
	bool head_start_due;
	const struct queue *has_head_start;

	bool closing;
	done_fn *done;
	void *done_arg;
};

static inline GHashTableIter iterate_queues(const struct outbox *box)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, box->queues);
	return iter;
}

static inline struct queue *next_queue(GHashTableIter *iter)
{
	void *queue;

	return g_hash_table_iter_next(iter, &queue, NULL) ? queue : NULL;
}

/* Frees an outbox that is closing, once no send is under way. */
void outbox_close_if_quiet(struct outbox *box);
