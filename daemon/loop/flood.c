#include "daemon/loop/flood.h"

#include <glib.h>

enum { SWEEP_MS = 10 * 60 * 1000, MOST_OWED_MS = 2 * FLOOD_BURST * FLOOD_REFILL_MS };

struct sender {
	int64_t full_at; /* when their allowance is whole again */
	bool warned;
};

struct flood_guard {
	GHashTable *senders;
	int64_t swept;
};

struct flood_guard *flood_guard_new(void)
{
	struct flood_guard *guard = g_new0(struct flood_guard, 1);

	guard->senders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	return guard;
}

void flood_guard_free(struct flood_guard *guard)
{
	g_hash_table_destroy(guard->senders);
	g_free(guard);
}

static gboolean is_rested(void *user, void *sender, void *now)
{
	return ((struct sender *)sender)->full_at <= *(int64_t *)now;
}

int flood_allowance(const struct flood_guard *guard, const char *user, int64_t now)
{
	const struct sender *sender = g_hash_table_lookup(guard->senders, user);
	int64_t owed_ms = sender ? MAX(sender->full_at - now, 0) : 0;

	return FLOOD_BURST - (owed_ms + FLOOD_REFILL_MS - 1) / FLOOD_REFILL_MS;
}

void flood_charge(struct flood_guard *guard, const char *user, int cost, int64_t now)
{
	if (now - guard->swept > SWEEP_MS) {
		g_hash_table_foreach_remove(guard->senders, is_rested, &now);
		guard->swept = now;
	}
	struct sender *sender = g_hash_table_lookup(guard->senders, user);

	if (!sender || is_rested(NULL, sender, &now)) {
		sender = g_new(struct sender, 1);
		*sender = (struct sender){ .full_at = now };
		g_hash_table_insert(guard->senders, g_strdup(user), sender);
	}
	sender->full_at =
		MIN(sender->full_at + (int64_t)cost * FLOOD_REFILL_MS, now + MOST_OWED_MS);
}

bool flood_needs_warning(struct flood_guard *guard, const char *user)
{
	struct sender *sender = g_hash_table_lookup(guard->senders, user);

	if (!sender || sender->warned)
		return false;
	sender->warned = true;
	return true;
}

void flood_forgive(struct flood_guard *guard, const char *user)
{
	g_hash_table_remove(guard->senders, user);
}
