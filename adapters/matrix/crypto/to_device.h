/* adapters/matrix/crypto/to_device.h: sends messages straight to other devices. */
#pragma once

#include "adapters/matrix/crypto/devices.h"

/* `messages` holds contents by user and device. This adds one, and takes `content`. */
void to_device_add(json_t *messages, const char *user, const struct device *device,
                   json_t *content);
/* Sends them once the ratchets that they advanced are on disk, or have failed to get there. */
void to_device_send(struct crypto *crypto, const char *type, json_t *messages,
                    api_reply_fn *replied, void *arg);

/*
 * Starts a new Olm session with the device that has `curve_key`, or with all the user's if that is
 * NULL, and sends m.dummy over it. That happens at most hourly for each device. Some clients then
 * share their room keys again.
 */
void repair_olm_sessions(struct crypto *crypto, const char *user, const char *curve_key);
