/*
 * adapters/matrix/crypto/devices.h: other users' devices, and which of them the bot trusts.
 * The lists are kept in memory only. Each is fetched when it is first needed after a start.
 */
#pragma once

#include "adapters/matrix/crypto/key_requests.h"

/* It holds until the user's list is next fetched. */
struct device {
	char *id;
	char *curve_key, *signing_key;
	bool trusted; /* it is cross-signed, or its user has no cross-signing */

	/* In monotonic time, or 0. */
	int64_t claimed_at; /* when a one-time key was last asked for */
	int64_t repaired_at; /* when a broken session was last replaced */
	bool told_no_olm;
};

extern const struct key_request_kind device_queries;

GHashTable *device_lists_new(void);
void devices_mark_outdated(struct crypto *crypto, const char *user);
void devices_forget(struct crypto *crypto, const char *user);
/* Brings the lists of `users` up to date, as in key_requests_make(). */
void devices_fetch(struct crypto *crypto, json_t *users, api_reply_fn *done, void *arg);

/* Of struct device: the last list that could be fetched, or an empty one. It is borrowed. */
const GPtrArray *devices_of(struct crypto *crypto, const char *user);
bool devices_are_known(struct crypto *crypto, const char *user);
bool devices_are_all_trusted(struct crypto *crypto, const char *user);
struct device *device_find(struct crypto *crypto, const char *user, const char *curve_key);
