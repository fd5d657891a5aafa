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
	bool low_priority;
};

/* Returns the item's id, or 0 on failure. */
int64_t store_enqueue(struct store *s, const struct address *to, const char *item);
void store_lower_priority(struct store *s, int64_t id);
void store_rewrite_queued(struct store *s, int64_t id, const char *item);
/* Gives all that waits for `from` to the user or channel `name`. */
void store_readdress_queued(struct store *s, const struct address *from, const char *name);
void store_dequeue(struct store *s, int64_t id);
/* Notes what the outbox must know to edit a message. A NULL `state` forgets it. */
void store_set_slot(struct store *s, const struct address *at, const char *name, const char *state);

/* The caller frees what these return. */

char *store_slot(struct store *s, const struct address *at, const char *name); /* or NULL */

/* As struct queued, oldest first, but with those of low priority after all the others. */
GArray *store_queued(struct store *s, const struct address *to);
char *store_queued_item(struct store *s, int64_t id); /* NULL if there is none */
/* The users or channels for which items wait. */
char **store_queued_addresses(struct store *s, const char *platform, bool private);
