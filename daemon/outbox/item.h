/* daemon/outbox/item.h: a post that waits, with what is needed to merge, send and resend it. */
#pragma once

#include "adapters/post.h"
#include "daemon/outbox/new_channel.h"

enum { KEY_LENGTH = 24 };

struct ruleset;

/* What an item does with the message that holds its slot. See slots.h. The values are stored. */
enum slot_use {
	SLOT_REPLACE, /* that message loses its buttons, and the item is a new one */
	SLOT_EDIT, /* the item is added to that message if it can be, and else replaces it */
	SLOT_EDIT_OR_DROP, /* it is not worth a new message */
};

/* It owns all that it points to. Every pointer but `post` may be NULL. */
struct outbox_item {
	char key[KEY_LENGTH + 1];
	char *thread, *cause; /* as in struct envelope */
	struct post *post;
	/* Of these, only the newest matters. They go out after `post`. */
	struct post *hand;
	struct scene *scene; /* not drawn until it is sent */
	/* For a private item: the channel to tell if it cannot be delivered, and whom to name. */
	char *table_channel, *addressee;
	struct new_channel *new_channel; /* to be opened; `post` is then the notice of that */

	char *slot; /* its name */
	enum slot_use slot_use;
	struct post *footer; /* goes out last, and stays only until the slot's next edit */
	char *overwrites; /* the id of a message that is to show the item in place of all it has */

	/* These two are not part of its saved text. */
	bool low_priority; /* every item without this goes first */
	bool answers_a_look; /* so it is left out if the same answer is still waiting */
};

struct outbox_item *outbox_item_new(void); /* with a fresh key and an empty post */
struct outbox_item *outbox_item_copy(const struct outbox_item *item); /* with the same key */
void outbox_item_free(struct outbox_item *item); /* accepts NULL */
/* Even so, an item with a slot takes the buttons off that slot's message. */
bool outbox_item_is_empty(const struct outbox_item *item);
/* Its post, hand and footer as one post, which the caller frees. */
struct post *outbox_item_text(const struct outbox_item *item);

/*
 * Puts the content of `earlier` in front of `later`, if one message can hold both. If not, it only
 * drops from `earlier` what `later` makes stale.
 */
bool outbox_item_merge(struct outbox_item *earlier, struct outbox_item *later,
                       bool (*fits)(const struct post *));

/* It is the same for items that show the same in the same thread. The caller frees it. */
char *outbox_item_digest(const struct outbox_item *item);
char *outbox_item_save(const struct outbox_item *item); /* the caller frees it */
/* NULL if it is damaged. */
struct outbox_item *outbox_item_load(const struct ruleset *const *games, const char *text);
