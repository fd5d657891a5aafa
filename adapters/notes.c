#include "adapters/notes.h"

static gboolean key_names_user(void *key, void *value, void *user)
{
	g_auto(GStrv) words = g_strsplit(key, " ", -1);

	return words[0] && g_strv_contains((const char *const *)words + 1, user);
}

static void add_copy(void *key, void *value, void *table)
{
	g_hash_table_insert(table, g_strdup(key), g_strdup(value));
}

int notes_erase_user(const struct adapter_ops *ops, GHashTable *notes, const char *user,
                     note_changed_fn *changed, void *arg)
{
	g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	GHashTableIter iter;
	char *key, *value;
	int count = 0;

	g_hash_table_foreach(notes, add_copy, kept);
	if (ops && ops->erase_from_notes)
		ops->erase_from_notes(kept, user);
	g_hash_table_foreach_remove(kept, key_names_user, (char *)user);
	g_hash_table_iter_init(&iter, notes);
	while (g_hash_table_iter_next(&iter, (void **)&key, NULL)) {
		if (!g_hash_table_contains(kept, key)) {
			changed(arg, key, NULL);
			count++;
		}
	}
	g_hash_table_iter_init(&iter, kept);
	while (g_hash_table_iter_next(&iter, (void **)&key, (void **)&value)) {
		if (g_strcmp0(g_hash_table_lookup(notes, key), value) != 0) {
			changed(arg, key, value);
			count++;
		}
	}
	return count;
}
