/*
 * daemon/table/table_cache.h: saves parsing a table again for each command. The database stays the
 * only truth: an entry counts only while it has the very text that is stored, so a failed commit,
 * or another program's change, needs no word to the cache.
 */
#pragma once

#include "daemon/table/table.h"

/* The functions below accept NULL, for a cache that keeps nothing. */
struct table_cache *table_cache_new(void);
void table_cache_free(struct table_cache *cache);

/* As table_load(), and fills in the id too. */
bool table_cache_load(struct table_cache *cache, const struct ruleset *const *games, int64_t id,
                      const char *saved, struct table *out, struct error *err);
/* Notes that `saved` is the text of `t`. A table that has ended leaves the cache. */
void table_cache_put(struct table_cache *cache, const struct table *t, const char *saved);
