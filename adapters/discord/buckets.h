/*
 * adapters/discord/buckets.h: when Discord's rate limits next allow a request.
 * A limit applies to a route, such as "POST /channels/{}/messages", for one resource, such as a
 * channel. Routes that Discord gives one bucket name share it. Times are milliseconds on any clock.
 */
#pragma once

#include <stdint.h>

struct buckets;

struct buckets *buckets_new(void);
void buckets_free(struct buckets *buckets);

void buckets_name(struct buckets *buckets, const char *route, const char *name);
void buckets_exhaust(struct buckets *buckets, const char *route, const char *resource, uint64_t now,
                     unsigned wait_ms);
unsigned buckets_wait(const struct buckets *buckets, const char *route, const char *resource,
                      uint64_t now);

/* The limit on the whole bot, after Discord has said that it is passed. */
void buckets_exhaust_global(struct buckets *buckets, uint64_t now, unsigned wait_ms);
unsigned buckets_global_wait(const struct buckets *buckets, uint64_t now);
/* Counts a 401, 403 or 429. Well before Discord would ban us for them, the global limit applies. */
void buckets_count_refusal(struct buckets *buckets, uint64_t now);
/* Keeps under the global limit: counts a request and returns 0, or else returns how long to wait.
 */
unsigned buckets_pace(struct buckets *buckets, uint64_t now);
