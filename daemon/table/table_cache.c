#include "daemon/table/table_cache.h"

#include <string.h>

/*
 * A table's id picks its slot. Ids are given in order, so the games of the day seldom meet in one.
 * An entry takes about 10 KB, and a full cache 20 MB.
 */
enum { SLOTS = 2048, BLOCK = 64, BLOCKS = (sizeof(struct table) + BLOCK - 1) / BLOCK };

/* Most of a table is zeros, in unused seats, offers and votes. Only the other blocks are kept. */
struct entry {
	int64_t id;
	char *saved;
	bool is_kept[BLOCKS];
	char kept[];
};

struct table_cache {
	struct entry *slots[SLOTS];
};

static size_t block_size(size_t block)
{
	return MIN(BLOCK, sizeof(struct table) - block * BLOCK);
}

static struct entry *entry_new(const struct table *t, const char *saved)
{
	static const char zeros[BLOCK];
	const char *bytes = (const char *)t;
	struct entry head = { t->id, g_strdup(saved) };
	size_t size = sizeof head;

	for (size_t block = 0; block < BLOCKS; block++) {
		head.is_kept[block] = memcmp(bytes + block * BLOCK, zeros, block_size(block)) != 0;
		size += head.is_kept[block] ? BLOCK : 0;
	}
	struct entry *entry = memcpy(g_malloc(size), &head, sizeof head);
	char *to = entry->kept;

	for (size_t block = 0; block < BLOCKS; block++) {
		if (entry->is_kept[block])
			to = mempcpy(to, bytes + block * BLOCK, block_size(block));
	}
	return entry;
}

static void entry_unpack(const struct entry *entry, struct table *out)
{
	char *bytes = memset(out, 0, sizeof *out);
	const char *from = entry->kept;

	for (size_t block = 0; block < BLOCKS; block++) {
		if (!entry->is_kept[block])
			continue;
		memcpy(bytes + block * BLOCK, from, block_size(block));
		from += BLOCK;
	}
}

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
		entry_unpack(entry, out);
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

	if (table_is_open(t) || (*slot && (*slot)->id == t->id))
		entry_free(g_steal_pointer(slot));
	if (table_is_open(t))
		*slot = entry_new(t, saved);
}
