/* config/sections.c: holds what the file says, section by section. */
#include "config/internal.h"

static char *section_id(enum section_kind kind, const char *name)
{
	return g_strdup_printf("%d %s", kind, name);
}

static void entry_free(void *pointer)
{
	struct entry *entry = pointer;

	g_free(entry->value);
	g_free(entry->source);
	g_free(entry);
}

struct section *section_find(const struct config *config, enum section_kind kind, const char *name)
{
	g_autofree char *id = section_id(kind, name);

	return g_hash_table_lookup(config->sections, id);
}

struct section *section_ensure(struct config *config, enum section_kind kind, const char *name)
{
	struct section *section = section_find(config, kind, name);

	if (section)
		return section;
	section = g_new0(struct section, 1);
	section->kind = kind;
	section->name = g_strdup(name);
	section->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
	g_hash_table_insert(config->sections, section_id(kind, name), section);
	return section;
}

void section_free(void *pointer)
{
	struct section *section = pointer;

	g_hash_table_unref(section->entries);
	g_free(section->name);
	g_free(section);
}

const struct entry *section_get(const struct section *section, const char *key)
{
	return section ? g_hash_table_lookup(section->entries, key) : NULL;
}

void section_put(struct section *section, const char *key, const char *value, const char *source)
{
	struct entry *entry = g_new0(struct entry, 1);

	entry->value = g_strdup(value);
	entry->source = g_strdup(source);
	g_hash_table_insert(section->entries, g_strdup(key), entry);
}
