#include "daemon/table/table_cache.h"

/*
 * A table's id picks its slot. Ids are given in order, so the games of the day seldom meet in one.
 * An entry takes about 30 KB, and a full cache 60 MB.
 */
enum { SLOTS = 2048 };

struct entry {
	char *saved;
	struct table table;
};

struct table_cache {
	struct entry *slots[SLOTS];
};

static void entry_free(struct entry *entry)
{
	if (entry)
		g_free(entry->saved);
	g_free(entry);
}

static struct entry **slot_of(struct table_cache *cache, int64_t id)
{
	return &cache->slots[(uint64_t)id % SLOTS];
}

struct table_cache *table_cache_new(void)
{
	return g_new0(struct table_cache, 1);
}

void table_cache_free(struct table_cache *cache)
{
	for (int slot = 0; cache && slot < SLOTS; slot++)
		entry_free(cache->slots[slot]);
	g_free(cache);
}

bool table_cache_load(struct table_cache *cache, const struct ruleset *const *games, int64_t id,
                      const char *saved, struct table *out, struct error *err)
{
	const struct entry *entry = cache ? *slot_of(cache, id) : NULL;
	bool hit = entry && g_strcmp0(entry->saved, saved) == 0;

	if (hit)
		*out = entry->table;
	else if (!table_load(games, saved, out, err))
		return false;
	out->id = id;
	if (!hit)
		table_cache_put(cache, out, saved);
	return true;
}

void table_cache_put(struct table_cache *cache, const struct table *t, const char *saved)
{
	if (!cache)
		return;
	struct entry **slot = slot_of(cache, t->id);

	if (!table_is_open(t)) {
		if (*slot && (*slot)->table.id == t->id)
			entry_free(g_steal_pointer(slot));
		return;
	}
	if (!*slot)
		*slot = g_new0(struct entry, 1);
	g_free((*slot)->saved);
	(*slot)->saved = g_strdup(saved);
	(*slot)->table = *t;
}
