/*
 * adapters/matrix/room.h: what the bot knows of one room. No I/O in here.
 * A room owns all that it holds.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

enum { ADMIN_LEVEL = 100 };

struct member {
	char *name; /* in this room, or NULL */
	int64_t spoke_at; /* since the daemon started, or 0 */
	int64_t told_at; /* that a message of theirs was not played; in monotonic time, or 0 */
};

struct room {
	char *id;
	bool joined;
	bool reachable; /* as the daemon was last told */
	char *refused_key; /* of the post that was last forbidden here */

	/* From the room's state, which the server gives again at every start. */
	char *name, *successor;
	json_t *creation; /* the event */
	json_t *powers; /* the content */
	json_t *encryption; /* the content */
	char *history_visibility;
	GHashTable *members; /* by user id; only those whom lazy loading has shown */
	json_t *readers; /* the ids of all who get its keys; NULL until they are next asked for */
	unsigned readers_changes;

	/* Saved in a note. */
	char *inviter;
	char *owner; /* whose private room it is, or NULL for a channel */
	int64_t used_at; /* when the owner last spoke here */
	bool unfit; /* no longer fit for secrets */
	bool encrypted; /* for good, whatever its state says later */
	bool greeted, moved;
	bool warned; /* that the bot cannot read it */
	bool told_unsigned; /* the owner, that a device of theirs gets no keys */
	char *last_event; /* the id of the newest that the bot has read, or NULL */
	json_t *posts; /* the bot's latest, as its sync echoed them */
	bool unsaved;
	bool read_on; /* only `last_event` is unsaved, which can wait for the sync position */
};

struct room *room_new(const char *id, const json_t *note); /* `note` may be NULL */
void room_free(struct room *room);
json_t *room_save(const struct room *room); /* the caller owns it */

/* Takes in a state event, and ignores any other. `bot` is the bot's user id. */
void room_apply(struct room *room, json_t *event, const char *bot);
void room_set_owner(struct room *room, const char *user);
/* Adds the member if need be. */
struct member *room_member(struct room *room, const char *user);
const char *room_member_name(const struct room *room, const char *user); /* or NULL */
int64_t room_power(const struct room *room, const char *user);
/* The ids of its creators and of those whom its power levels name. The caller owns the array. */
json_t *room_users_with_power(const struct room *room);
bool room_lets_speak(const struct room *room, const char *user);
const char *room_predecessor(const struct room *room); /* or NULL */
/* A field of its creation, if the bot created it; or NULL. */
const char *room_mark(const struct room *room, const char *bot, const char *field);
/* Whether those who join later may read what is sent now. */
bool room_shares_history(const struct room *room);
void room_forget_readers(struct room *room);

void room_set_last_event(struct room *room, const char *event_id);
/* Whether the bot has read the room as far as this event. It knows of the latest few only. */
bool room_has_read(const struct room *room, const char *event_id);

void room_note_post(struct room *room, const json_t *event);
bool room_has_post(const struct room *room, const char *key);
/* The command that a reaction to one of the bot's posts stands for, or NULL. Both are borrowed. */
const char *room_reaction(const struct room *room, const json_t *content, const char **thread_root);

/* A thread is named with its room, since an answer may go to another room than its cause. */
char *room_thread(const struct room *room, const char *root); /* the caller frees it; or NULL */
const char *room_thread_root(const char *room_id, const char *thread); /* NULL if elsewhere */
