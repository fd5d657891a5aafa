/* adapters/matrix/lines.h: hands the daemon what a person typed, or meant by a reaction. */
#pragma once

#include "adapters/matrix/account.h"

struct timing {
	int64_t sent_at; /* by the daemon's clock */
	bool late; /* its sender has not seen the answers to what came before it */
};

/* `event` is unencrypted, or has been decrypted. Returns false for other talk. */
bool line_hear(struct account *account, struct room *room, const json_t *event,
               struct timing timing);
/* A guess, for an event that is not to be played: whether it was meant for the bot. */
bool line_seems_meant(const struct account *account, const struct room *room, const json_t *event);
