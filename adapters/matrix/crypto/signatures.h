/*
 * adapters/matrix/crypto/signatures.h: Ed25519 signatures on JSON objects. Pure functions, which
 * take any JSON. A key's id is a device's id, or for a cross-signing key the public key itself.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

bool is_signed_by(const json_t *object, const char *user, const char *key_id, const char *key);
/* `account` is a device's, from libolm.h. */
void sign_as_device(json_t *object, const char *user, const char *device_id, const char *account);

/* A seed is a private key in Base64. The caller frees both results; a bad seed gives NULL. */
char *seed_new(void);
char *seed_public_key(const char *seed);
void sign_with_seed(json_t *object, const char *user, const char *seed);
