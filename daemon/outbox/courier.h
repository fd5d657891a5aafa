/*
 * daemon/outbox/courier.h: takes one letter to an adapter. It draws the letter's picture on a
 * worker first, and sends the board in words if the picture cannot be drawn or is refused.
 */
#pragma once

#include "adapters/adapter.h"
#include "daemon/outbox/letter.h"
#include "storage/queue.h"

struct delivery {
	uv_loop_t *loop;
	struct adapter *const *adapter; /* NULL there once it is closing */
	struct address to;
	const struct letter *letter;
	/* Runs exactly once, later. It never hears SEND_FILES_REFUSED. */
	sent_fn *sent;
	void *arg;
};

/* Copies `delivery`, but borrows what that points to until `sent` has run. */
void courier_send(const struct delivery *delivery);
