/*
 * daemon/outbox/retries.h: what one destination does about posts that fail in a way that may pass,
 * such as with a 5xx.
 *
 * One answer cannot tell a platform that is down from a post that it chokes on. So the destination
 * tries in rounds, with a growing wait between them. A round starts with the first post, and goes
 * on to the next only past a post that has failed many times. A post is given up only when later
 * ones have arrived in its place several times, which never happens while the platform is down.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/backoff.h"

/* Posts are known here by their keys. */
struct retries {
	struct backoff backoff;
	GHashTable *posts; /* those that have failed */
};

enum retry_verdict { RETRY_AFTER_A_WAIT, RETRY_AFTER_THE_NEXT, RETRY_NO_MORE };

void retries_init(struct retries *r);
void retries_clear(struct retries *r);

enum retry_verdict retries_count_failure(struct retries *r, const char *key);
/* Call it when any post has arrived. A new round begins at once. */
void retries_count_delivery(struct retries *r);
void retries_forget(struct retries *r, const char *key);
/* Begins a new round, and returns how many milliseconds to wait before it. */
unsigned retries_end_round(struct retries *r);

/* Whether this round has gone on past that post, or past any. */
bool retries_skip(const struct retries *r, const char *key);
bool retries_skip_any(const struct retries *r);
/* Whether a later post has arrived before this one. */
bool retries_was_overtaken(const struct retries *r, const char *key);
