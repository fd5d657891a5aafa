#include "daemon/table/table_cache.h"

#include <string.h>

/*
 * A table's id picks its slot. Ids are given in order, so the games of the day seldom meet in one.
 * An entry takes about 10 KB, and a full cache 13 MB.
 */
enum { SLOTS = 1280, BLOCK = 64, BLOCKS = sizeof(struct table) / BLOCK };
enum { REST = sizeof(struct table) % BLOCK }; /* the bytes after the last block */

/*
 * Most of a table is unused seats, offers, votes and places, which repeat the same bytes. So a
 * block is kept only if it differs from the one before it.
 */
struct entry {
	int64_t id;
	char *saved;
	bool is_kept[BLOCKS];
	char kept[];
};

struct table_cache {
	struct entry *slots[SLOTS];
};

static struct entry *entry_new(const struct table *t, const char *saved)
{
	const char *from = (const char *)t;
	struct entry head = { t->id, g_strdup(saved) };
	size_t size = sizeof head + REST;

	for (size_t i = 0; i < BLOCKS; i++) {
		head.is_kept[i] =
			i == 0 || memcmp(from + i * BLOCK, from + (i - 1) * BLOCK, BLOCK) != 0;
		size += head.is_kept[i] ? BLOCK : 0;
	}
	struct entry *entry = memcpy(g_malloc(size), &head, sizeof head);
	char *to = entry->kept;

	for (size_t i = 0; i < BLOCKS; i++, from += BLOCK) {
		if (entry->is_kept[i])
			to = mempcpy(to, from, BLOCK);
	}
	memcpy(to, from, REST);
	return entry;
}

static void entry_unpack(const struct entry *entry, struct table *out)
{
	const char *next = entry->kept;
	char *to = (char *)out;

	for (size_t i = 0; i < BLOCKS; i++) {
		next += entry->is_kept[i] ? BLOCK : 0;
		to = mempcpy(to, next - BLOCK, BLOCK);
	}
	memcpy(to, next, REST);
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
