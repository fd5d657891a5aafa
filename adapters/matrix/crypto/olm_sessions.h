/*
 * adapters/matrix/crypto/olm_sessions.h: the Olm sessions with other devices, which carry room
 * keys. Each user's are in one note. Every use advances a ratchet and writes that note.
 */
#pragma once

#include "adapters/matrix/crypto/devices.h"

/* Starts a session with each device that has had none since the bot's start. */
extern const struct key_request_kind one_time_key_claims;

/* The content of an m.room.encrypted event, which the caller owns; NULL if there is no session. */
json_t *olm_send(struct crypto *crypto, const char *user, const struct device *device,
                 const char *type, json_t *content);
/*
 * The payload of such an event, which the caller owns, if it passes the checks that need no device
 * list. `*broken` says whether it was for this device but could not be decrypted.
 */
json_t *olm_receive(struct crypto *crypto, const char *sender, const json_t *content, bool *broken);
/* The next claim starts a new session with the device. */
void olm_retire_sessions(struct crypto *crypto, const char *user, struct device *device);
