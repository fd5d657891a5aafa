/*
 * adapters/matrix/crypto/outbound.h: one Megolm session of the bot's, and who has its key.
 * It composes the messages that share or withhold the key, but sends nothing.
 */
#pragma once

#include "adapters/matrix/crypto/megolm.h"

struct outbound {
	char *state, *id, *room_id;
	bool shared_history;
	int64_t started_at;
	int messages;
	/* By user and Curve25519 key: true once the server has taken the message, false before. */
	json_t *shared;
	json_t *withheld; /* by user and Curve25519 key */
	/* By user: the key as it was when a device of theirs was first left out for now. */
	json_t *missed;
};

/* The caller holds a reference, as in g_rc_box_acquire(). */
struct outbound *outbound_new(struct crypto *crypto, const struct audience *audience);
void outbound_release(void *outbound);
/* False once it has reached the room's limits, or a holder of its key may no longer read. */
bool outbound_suits(struct crypto *crypto, const struct outbound *outbound,
                    const struct audience *audience);

/* These two give messages for to_device_send(), which the caller owns. */
/* The key, for the next devices that lack it. `sent` collects them, in the form of `shared`. */
json_t *outbound_share(struct crypto *crypto, struct outbound *outbound,
                       const struct audience *audience, json_t *sent);
/* Once the key is shared: why the other devices did not get it. */
json_t *outbound_withhold(struct crypto *crypto, struct outbound *outbound,
                          const struct audience *audience);

/* The content of an m.room.encrypted event, which the caller owns. */
json_t *outbound_encrypt(struct crypto *crypto, struct outbound *outbound, const char *type,
                         const json_t *content);
