/*
 * adapters/matrix/crypto/crypto.h: end-to-end encryption for the bot's device.
 *
 *     own keys:   own_device -> one_time_keys, identity
 *     others':    devices, olm_sessions -> key_requests
 *     receiving:  to_device -> olm_sessions -> room_keys
 *     sending:    megolm -> to_device -> olm_sessions
 *
 * What must outlast a restart is in notes, and each user's keys are read from there at every use.
 * Nothing is sent on a ratchet from before the start if that can be helped, so a database that has
 * gone back in time cannot make the bot use a key twice.
 */
#pragma once

#include "adapters/matrix/common/api.h"
#include "base/backoff.h"

#define ALGORITHM_OLM "m.olm.v1.curve25519-aes-sha2"
#define ALGORITHM_MEGOLM "m.megolm.v1.aes-sha2"
#define ALGORITHM_ONE_TIME_KEY "signed_curve25519"

enum crypto_state {
	CRYPTO_STARTING,
	CRYPTO_READY,
	CRYPTO_OFF, /* this login cannot encrypt, and the log says why */
};

/* All that it points to is borrowed for the life of the crypto. */
struct crypto_setup {
	struct api *api;
	struct chat_sink *sink;
	const char *password; /* or NULL */
	bool owns_devices; /* no token of the operator's depends on a device of the bot's */

	done_fn *started; /* whenever CRYPTO_STARTING ends, or has gone on for too long */
	/* Returns whether it has begun to log in anew, which ends in crypto_use_device(). */
	bool (*log_in_as_new_device)(void *arg);
	void *arg;
};

/* The bot's device. The files of this folder share it. */
struct own_device {
	char *id; /* NULL if the token has none */
	char *account; /* its private keys, as in libolm.h; NULL until there are any */
	json_t *keys; /* its public keys, signed */
	int64_t fallback_used_at; /* Unix seconds; 0 once the key that was used is forgotten */
	char *restored; /* the note NOTE_RESTORED as it was when these keys were last current */
	bool out_of_step; /* the server may hold one-time keys that the account does not */

	bool checking, check_again, uploading;
	int repairs; /* made in the present check */
	struct backoff backoff;
};

struct crypto {
	struct crypto_setup setup;
	char *user;
	enum crypto_state state;
	struct own_device device;
	char *run; /* names this start of this device */

	GHashTable *device_lists; /* devices.c */
	struct key_requests *queries, *claims;
	GHashTable *outbound; /* megolm.c */
	GHashTable *withheld; /* room_keys.c */
};

struct crypto *crypto_new(const char *user, const struct crypto_setup *setup);
void crypto_free(struct crypto *crypto); /* after api_close(); accepts NULL */

/* Takes up the device that the login has given. `device_id` is NULL for a token without one. */
void crypto_use_device(struct crypto *crypto, const char *device_id);
/* For a user whose notes are erased. If they stay in a room, the bot meets them as a stranger. */
void crypto_forget_user(struct crypto *crypto, const char *user);
/* These two read a reply to /sync. The first changes nothing that is saved. */
void crypto_read_device_changes(struct crypto *crypto, const json_t *batch);
/* Returns whether it held messages for this device, which the server deletes at the next /sync. */
bool crypto_read_messages(struct crypto *crypto, const json_t *batch);
