/*
 * adapters/matrix/crypto/own_device.h: keeps the bot's device published and cross-signed.
 * A check reads what the server has, mends one thing, and reads again until nothing is amiss.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"

/* Why a login cannot encrypt, and what mends that. */
#define FOREIGN_KEYS "the token's device has keys that are not in this database"
#define NO_DEVICE "the token has no device"
#define NEW_DEVICE_ADVICE "set user and password, or a token from a new login that no client uses"

/* Takes up the saved keys, if they are this device's. */
void own_device_load(struct crypto *crypto, const char *device_id);
void own_device_save(struct crypto *crypto);
void own_device_clear(struct own_device *device);
void own_device_check(struct crypto *crypto);

/* Asks for the keys that `user` has published. */
void query_own_keys(struct api *api, const char *user, unsigned delay_ms, api_reply_fn *replied,
                    void *arg);
/* For `settlerd doctor`: the saved device's `id` and `fingerprint`, or NULL. The caller owns it. */
json_t *own_device_describe(struct chat_sink *notes, const char *user);
