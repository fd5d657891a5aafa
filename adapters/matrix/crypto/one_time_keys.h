/*
 * adapters/matrix/crypto/one_time_keys.h: keeps the server stocked with the keys from which other
 * devices start Olm sessions with the bot. Each is saved, then uploaded, then marked as published.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"

/* Publishes a device that the server does not have, together with a full stock. */
void publish_with_device_keys(struct crypto *crypto, api_reply_fn *replied, void *arg);
/* Replaces the keys that `batch` says are used up. */
void one_time_keys_read_sync(struct crypto *crypto, const json_t *batch);
