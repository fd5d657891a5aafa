/*
 * daemon/outbox/delivery.h: sends one item through an adapter. It draws the item's picture on a
 * worker first, and sends the board in words if the picture cannot be drawn or is refused. An edit
 * then goes without the board.
 */
#pragma once

#include "adapters/adapter.h"
#include "daemon/narration/game_ui.h"
#include "daemon/outbox/slots.h"
#include "storage/outbox.h"

struct delivery_request {
	uv_loop_t *loop;
	struct adapter *const *adapter; /* NULL there once it is closing */
	const struct game_ui *const *games;
	struct address to;
	const struct outbox_item *item;
	const struct step *step;
	bool words_only; /* leaves out the picture, files and suggestions */
	/* Runs exactly once, later. It is never given SEND_FILES_REFUSED. */
	sent_fn *sent;
	void *arg;
};

/* Copies `request`, but borrows what that points to until `sent` has run. */
void delivery_start(const struct delivery_request *request);
