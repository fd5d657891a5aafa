#include <string.h>

#include "config/internal.h"

static struct config *config_new(const struct ruleset *const *games, const char *path,
                                 const struct config_key *keys)
{
	struct config *config = g_new0(struct config, 1);

	config->defaults = options_default(games);
	config->folder = path ? g_path_get_dirname(path) : NULL;
	config->keys = g_array_new(FALSE, FALSE, sizeof(struct config_key));
	config->sections = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, section_free);
	config->presets = g_ptr_array_new_with_free_func(g_free);
	config->maps = g_ptr_array_new_with_free_func(g_free);
	maps_gather_built_in(config);
	config->log_level = LEVEL_INFO;
	daemon_keys_list(config->keys);
	for (; keys && keys->section; keys++)
		g_array_append_vals(config->keys, keys, 1);
	return config;
}

void config_free(struct config *config)
{
	if (!config)
		return;
	g_ptr_array_unref(config->maps);
	g_ptr_array_unref(config->presets);
	g_hash_table_unref(config->sections);
	g_array_unref(config->keys);
	g_free(config->metrics_address);
	g_free(config->folder);
	g_free(config);
}

/* Values are checked last, since a section may use a preset that stands further down. */
static bool check_values(struct config *config, struct error *err)
{
	GHashTableIter sections;
	struct section *section;

	g_hash_table_iter_init(&sections, config->sections);
	while (g_hash_table_iter_next(&sections, NULL, (void **)&section)) {
		if (section->kind != SECTION_KEYS && !settings_check(config, section, err))
			return false;
	}
	return daemon_keys_apply(config, err);
}

/* Closes `file`, which is NULL for an empty one. */
static struct config *read_stream(const struct ruleset *const *games, const char *path, FILE *file,
                                  const struct config_key *keys, struct error *err)
{
	struct config *config = config_new(games, path, keys);
	bool ok = !file || syntax_parse(config, path, file, err);

	if (file)
		fclose(file);
	if (ok)
		presets_gather(config);
	if (ok && check_values(config, err))
		return config;
	config_free(config);
	return NULL;
}

struct config *config_parse(const struct ruleset *const *games, const char *path, const void *data,
                            size_t size, const struct config_key *keys, struct error *err)
{
	return read_stream(games, path, size > 0 ? fmemopen((void *)data, size, "r") : NULL, keys,
	                   err);
}

struct config *config_read(const struct ruleset *const *games, const char *path,
                           const struct config_key *keys, struct error *err)
{
	FILE *file = path ? file_open(path, err) : NULL;

	return file || !path ? read_stream(games, path, file, keys, err) : NULL;
}

struct config *config_default(const struct ruleset *const *games)
{
	struct config *config = config_new(games, NULL, NULL);

	presets_gather(config);
	return config;
}

GHashTable *config_platform(const struct config *config, const char *name)
{
	const struct section *section = section_find(config, SECTION_KEYS, name);
	g_autoptr(GHashTable) values =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

	for (guint i = 0; i < config->keys->len; i++) {
		const struct config_key *key = &g_array_index(config->keys, struct config_key, i);
		const struct entry *entry = section_get(section, key->name);

		if (entry && g_str_equal(key->section, name))
			g_hash_table_insert(values, g_strdup(key->name), g_strdup(entry->value));
	}
	return g_hash_table_size(values) > 0 ? g_steal_pointer(&values) : NULL;
}

bool config_blame(const struct config *config, const char *name, struct error *err)
{
	const struct section *section = section_find(config, SECTION_KEYS, name);
	const struct entry *blamed = NULL;
	const char *earliest = NULL;

	for (guint i = 0; i < config->keys->len; i++) {
		const char *key = g_array_index(config->keys, struct config_key, i).name;
		const struct entry *entry = section_get(section, key);
		const char *mention = strstr(err->text, key);

		if (entry && (!blamed || (mention && (!earliest || mention < earliest)))) {
			blamed = entry;
			earliest = mention;
		}
	}
	return blamed ? error_prefix(err, "%s: ", blamed->source) : false;
}
