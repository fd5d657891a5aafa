/*
 * adapters/matrix/crypto/key_requests.h: asks the homeserver for other users' keys.
 *
 * Each user is in one request at a time, and each server has a request of its own. Nobody waits
 * more than a few seconds for another server, nor at all for one that failed the last time.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"

struct key_request_kind {
	const char *endpoint; /* under /keys */
	const char *field; /* of the request, which holds the wishes by user */
	/* What to ask of `user`, or NULL if nothing is needed. The caller owns it. */
	json_t *(*wish)(struct crypto *, const char *user);
	/* Takes in the answer. The same wish must not be made again straight after. */
	void (*take)(struct crypto *, const char *user, const json_t *wish, const json_t *reply);
};

struct key_requests *key_requests_new(struct crypto *crypto, const struct key_request_kind *kind);
void key_requests_free(struct key_requests *requests); /* after api_close() */

/*
 * Asks for what is needed of `users`, an array of ids. `done` runs once, perhaps before this
 * returns. Its outcome is API_OK unless the bot's own homeserver has failed.
 */
void key_requests_make(struct key_requests *requests, json_t *users, api_reply_fn *done, void *arg);
