/*
 * adapters/matrix/crypto/public_keys.h: reads and checks the keys that users have published. Pure
 * functions, which take any JSON. `reply` is one to /keys/query, and results are borrowed from it.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* The user's devices' key objects by device id, or NULL. */
json_t *published_devices(const json_t *reply, const char *user);
/* One of a device's two keys, "curve25519" or "ed25519"; or NULL. */
const char *device_key(const json_t *device, const char *algorithm);
/* Whether it names this user, has both keys, and is signed by its own. */
bool device_is_valid(const json_t *device, const char *user);

/* The user's master key, or NULL if they have no cross-signing. */
const char *published_master_key(const json_t *reply, const char *user);
/* Whether the user's master key has signed a self-signing key that has signed the device. */
bool device_is_cross_signed(const json_t *reply, const char *user, const json_t *device);
