/*
 * adapters/matrix/batch.h: reads one reply to /sync, and tells the sink what happened.
 * It takes any JSON and waits for nothing.
 */
#pragma once

#include "adapters/matrix/account.h"

enum batch_age {
	BATCH_HISTORY, /* from before the first start: nothing in it is played */
	BATCH_LATE, /* from while the bot was away */
	BATCH_LIVE,
};

/* Returns false if it held only other talk, so that reading it again would change nothing. */
bool batch_read(struct account *account, const json_t *batch, enum batch_age age);
/* Those who sent its encrypted events, as an array that the caller owns. Not the bot. */
json_t *batch_encrypting_senders(const json_t *batch, const char *bot);

/* Parts of a batch, borrowed from it, or NULL. `section` is "join", "invite" or "leave". */
json_t *batch_rooms(const json_t *batch, const char *section);
/* `part` is "state", "timeline" or "invite_state". */
json_t *batch_events(const json_t *room, const char *part);
