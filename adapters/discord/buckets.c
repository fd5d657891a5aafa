#include "adapters/discord/buckets.h"

#include <glib.h>

/* Discord allows 50. The rest is for requests that the network bunches together. */
enum { PER_SECOND = 45, SWEEP_FROM = 256 };
/* Discord allows 10,000 in any ten minutes, which may take in two of our periods. */
enum { REFUSALS_PER_PERIOD = 4500, REFUSAL_PERIOD_MS = 10 * 60 * 1000 };

struct buckets {
	GHashTable *names; /* by route */
	GHashTable *resets; /* of the exhausted buckets only, by name and resource */
	uint64_t global_reset;
	uint64_t slots[PER_SECOND]; /* a ring of the times at which each is free again */
	int next_slot;
	int refusals; /* in the period that ends at `refusals_reset` */
	uint64_t refusals_reset;
};

struct buckets *buckets_new(void)
{
	struct buckets *buckets = g_new0(struct buckets, 1);

	buckets->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	buckets->resets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	return buckets;
}

void buckets_free(struct buckets *buckets)
{
	g_hash_table_unref(buckets->names);
	g_hash_table_unref(buckets->resets);
	g_free(buckets);
}

void buckets_name(struct buckets *buckets, const char *route, const char *name)
{
	g_hash_table_insert(buckets->names, g_strdup(route), g_strdup(name));
}

static char *key_of(const struct buckets *buckets, const char *route, const char *resource)
{
	const char *name = g_hash_table_lookup(buckets->names, route);

	return g_strconcat(name ? name : route, " ", resource, NULL);
}

static unsigned time_until(uint64_t then, uint64_t now)
{
	return then > now ? then - now : 0;
}

static gboolean has_reset(gpointer key, gpointer reset, gpointer now)
{
	return *(uint64_t *)reset <= *(uint64_t *)now;
}

void buckets_exhaust(struct buckets *buckets, const char *route, const char *resource, uint64_t now,
                     unsigned wait_ms)
{
	uint64_t reset = now + MAX(wait_ms, buckets_wait(buckets, route, resource, now));

	if (g_hash_table_size(buckets->resets) >= SWEEP_FROM)
		g_hash_table_foreach_remove(buckets->resets, has_reset, &now);
	g_hash_table_insert(buckets->resets, key_of(buckets, route, resource),
	                    g_memdup2(&reset, sizeof reset));
}

unsigned buckets_wait(const struct buckets *buckets, const char *route, const char *resource,
                      uint64_t now)
{
	g_autofree char *key = key_of(buckets, route, resource);
	const uint64_t *reset = g_hash_table_lookup(buckets->resets, key);

	return reset ? time_until(*reset, now) : 0;
}

void buckets_exhaust_global(struct buckets *buckets, uint64_t now, unsigned wait_ms)
{
	buckets->global_reset = MAX(buckets->global_reset, now + wait_ms);
}

unsigned buckets_global_wait(const struct buckets *buckets, uint64_t now)
{
	return time_until(buckets->global_reset, now);
}

void buckets_count_refusal(struct buckets *buckets, uint64_t now)
{
	if (now >= buckets->refusals_reset) {
		buckets->refusals = 0;
		buckets->refusals_reset = now + REFUSAL_PERIOD_MS;
	}
	if (++buckets->refusals >= REFUSALS_PER_PERIOD)
		buckets_exhaust_global(buckets, now, time_until(buckets->refusals_reset, now));
}

unsigned buckets_pace(struct buckets *buckets, uint64_t now)
{
	uint64_t *slot = &buckets->slots[buckets->next_slot];

	if (*slot > now)
		return time_until(*slot, now);
	*slot = now + 1000;
	buckets->next_slot = (buckets->next_slot + 1) % PER_SECOND;
	return 0;
}
