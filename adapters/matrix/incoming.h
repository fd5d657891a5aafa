/*
 * adapters/matrix/incoming.h: takes in people's events, and decrypts those that need it.
 *
 * A key can come after its event. That event is then held for a short time, also across a restart,
 * and so are its sender's later ones in encrypted rooms, to keep their order. A sender whose
 * command cannot be played is told why.
 */
#pragma once

#include "adapters/matrix/lines.h"

/*
 * This note lists the ids of the held events. Each has a note of its own, "held ID", with its `id`,
 * `room`, `event` and `sent_at`, and its sender as `owner`.
 */
#define HELD_NOTE "held"

/* Takes up what the last run was holding. */
void incoming_load(struct account *account);
/* `event` has a sender and an id. Returns false if reading it again would change nothing. */
bool incoming_take(struct account *account, struct room *room, json_t *event, struct timing timing);
/* Plays the held events that have become readable. */
void incoming_retry(struct account *account);
/* Counts one second of waiting, and gives up on the events that have waited too long. */
void incoming_tick(struct account *account);
void incoming_forget(struct account *account, const char *sender);
/* The ids of those whose events are held, as an array that the caller owns. */
json_t *incoming_senders(const struct account *account);
