/* storage/outbox.h: the items that wait in the outbox, as text that means nothing here. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

struct address {
	const char *platform;
	bool private;
	const char *name; /* of the user if it is private, and otherwise of the channel */
};

struct queued {
	int64_t id; /* grows, and is never used again once it is committed */
	char *item;
};

/* Returns the item's id, or 0 on failure. */
int64_t store_enqueue(struct store *s, const struct address *to, const char *item);
/* At most `most` items with an id above `after`, in order, as struct queued. The caller's. */
GArray *store_queued(struct store *s, const struct address *to, int64_t after, int most);
int store_count_queued(struct store *s, const struct address *to);
void store_rewrite_queued(struct store *s, int64_t id, const char *item);
/* Drops the items with ids from `first` to `last`. */
void store_dequeue(struct store *s, const struct address *to, int64_t first, int64_t last);

/* The users or channels for which items wait. The caller frees them. */
char **store_queued_addresses(struct store *s, const char *platform, bool private);
int64_t store_last_queued(struct store *s, const struct address *to);
