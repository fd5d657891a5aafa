/*
 * daemon/outbox/slots.h: the messages of one destination that are edited in place.
 *
 * A slot is a name, such as that of an offer, for the one message that has its live buttons. The
 * slot is forgotten once they are gone. What is known of it changes in the same transaction that
 * deletes the item, so an edit that is repeated after a crash gives the same text again.
 */
#pragma once

#include "daemon/outbox/item.h"
#include "storage/outbox.h"

/* The next request for an item. It owns what it points to. */
struct step {
	enum {
		STEP_SEND,
		STEP_EDIT,
		STEP_REMOVE_BUTTONS, /* of `message`; the item needs a further step after this */
		STEP_NONE,
	} kind;
	char *message;
	struct post *text; /* that an edit keeps, in front of the item's; or NULL */
};

struct slots {
	struct store *store;
	const struct address *at;
	GHashTable *
		unsaved; /* each changed slot's state by its name; NULL for one that is forgotten */
	char uneditable[KEY_LENGTH + 1]; /* the key of the last item whose edit was refused */
};

void slots_init(struct slots *slots, struct store *store, const struct address *at);
void slots_clear(struct slots *slots);
bool slots_has(const struct slots *slots, const char *name);

struct step slots_plan(const struct slots *slots, const struct outbox_item *item,
                       bool (*fits)(const struct post *));
void step_clear(struct step *step);
/* The item now shows in the message `id`, which may be NULL. */
void slots_note_delivery(struct slots *slots, const struct outbox_item *item,
                         const struct step *step, const char *id);
/* Further plans for the item have no edit. */
void slots_note_refusal(struct slots *slots, const struct outbox_item *item, bool message_is_gone);
void slots_forget(struct slots *slots, const char *name);

/* Adds the changes to the transaction. They go along with each one until slots_saved() is called.
 */
void slots_save(struct slots *slots);
void slots_saved(struct slots *slots);
bool slots_are_saved(const struct slots *slots);

/* Whether two ids from an adapter are of one message. Either may be NULL. */
bool is_same_message(const char *one, const char *other);
