/*
 * adapters/matrix/crypto/megolm.h: encrypts the bot's room events, and shares their keys first.
 * Its sessions are never saved, so each start of the daemon begins new ones.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"

/* Who may read an event. */
struct audience {
	const char *room_id;
	json_t *users; /* an array of ids, without the bot's */
	const json_t *settings; /* the content of m.room.encryption, or NULL */
	bool shared_history; /* members may pass the key on to those who join later */
	bool must_be_reached; /* it fails, rather than go out while a user's server is down */
	bool with_unsigned_devices; /* under a key that serves this one event */
};

GHashTable *megolm_sessions_new(void);

/*
 * `done` runs once, perhaps before this returns. With API_OK, its JSON is the content of an
 * m.room.encrypted event. Everything is copied.
 */
void megolm_encrypt(struct crypto *crypto, const struct audience *audience, const char *type,
                    json_t *content, api_reply_fn *done, void *arg);
/* The room's next event begins a new session. */
void megolm_discard(struct crypto *crypto, const char *room_id);
/* The same for each room whose present key was sent to `user`. */
void megolm_discard_shared_with(struct crypto *crypto, const char *user);
