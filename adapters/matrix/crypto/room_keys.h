/*
 * adapters/matrix/crypto/room_keys.h: the Megolm keys that the bot has been given, and the reading
 * of room events with them. A key serves only the user who sent it, and only in its room.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"

enum decryption {
	DECRYPTED,
	DECRYPTION_MUST_WAIT, /* for its key, or for the list of the sender's devices */
	DECRYPTION_WITHHELD, /* the sender's client says that no key will come */
	DECRYPTION_DISTRUSTED, /* the same, because it does not trust the bot's device */
	DECRYPTION_UNSIGNED, /* it is readable, but from a device that its user has not signed */
	DECRYPTION_REPLAYED,
	DECRYPTION_INVALID,
};

/* `payload` is an m.room_key event from olm_receive(). */
void room_keys_add(struct crypto *crypto, const char *sender, const char *curve_key,
                   const json_t *payload);
/* The key of a session of the bot's, so that it can read its own posts. */
void room_keys_add_own(struct crypto *crypto, const char *room_id, const char *id, const char *key);
void room_keys_forget_own(struct crypto *crypto, const char *room_id);
void room_keys_note_withheld(struct crypto *crypto, const char *sender, const json_t *content);

/*
 * Decrypts an m.room.encrypted event, whose sender must be a user id. Each message is DECRYPTED
 * only once. For that and DECRYPTION_UNSIGNED, the caller gets the event as it would have been
 * without encryption in `*plain`, and owns it.
 */
enum decryption room_event_decrypt(struct crypto *crypto, const char *room_id, const json_t *event,
                                   json_t **plain);
