/*
 * adapters/matrix/crypto/identity.h: the account's cross-signing keys, by which clients know that a
 * device is the bot's. An identity is the seeds of those three keys. It outlasts every device.
 */
#pragma once

#include "adapters/matrix/common/api.h"

#define RESET_ADVICE "run 'settlerd reset-identity' with user and password set"

/* The saved identity with this master key, or if that is NULL the newest. The caller owns it. */
json_t *identity_find(struct chat_sink *notes, const char *user, const char *master_key);
/* Saves a new one, which the caller owns. That of `master_key`, which is in use, is kept too. */
json_t *identity_new(struct chat_sink *notes, const char *user, const char *master_key);

/* Waits until the identity is on disk. Only the account's first needs no `password`. */
void identity_publish(struct api *api, const json_t *identity, const char *user,
                      const char *password, api_reply_fn *replied, void *arg);
void identity_sign_device(struct api *api, const json_t *identity, const json_t *device_keys,
                          api_reply_fn *replied, void *arg);
