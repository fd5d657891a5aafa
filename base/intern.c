#include "base/intern.h"

#include <glib.h>

static GMutex lock;
static GHashTable *values; /* by their keys, which are GBytes */
static size_t bytes_kept;

static const void *look_up(const void *key, size_t key_size)
{
	g_autoptr(GBytes) wanted = g_bytes_new_static(key, key_size);

	if (!values)
		values = g_hash_table_new(g_bytes_hash, g_bytes_equal);
	return g_hash_table_lookup(values, wanted);
}

const void *intern_find(const void *key, size_t key_size)
{
	g_mutex_lock(&lock);
	const void *kept = look_up(key, key_size);

	g_mutex_unlock(&lock);
	return kept;
}

const void *intern_add(const void *key, size_t key_size, const void *value, size_t size)
{
	g_mutex_lock(&lock);
	const void *kept = look_up(key, key_size);

	if (!kept && key_size + size <= INTERN_MAX_BYTES - bytes_kept) {
		void *copy = g_memdup2(value, size);

		g_hash_table_insert(values, g_bytes_new(key, key_size), copy);
		bytes_kept += key_size + size;
		kept = copy;
	}
	g_mutex_unlock(&lock);
	return kept;
}
