/* config/schema.c: which sections there are, and which keys each takes. */
#include <string.h>

#include "base/nearest.h"
#include "config/internal.h"

/* Anything longer is no slip of the fingers, and may be a token pasted in the wrong place. */
enum { LONGEST_SHOWN = 24 };

bool refuse_unknown(const char *what, const char *typed, const GPtrArray *known, struct error *err)
{
	struct nearest nearest = { .typed = typed };
	g_autoptr(GString) list = g_string_new(NULL);

	for (guint i = 0; i < known->len; i++) {
		nearest_consider(&nearest, known->pdata[i]);
		g_string_append_printf(list, "%s%s", i ? ", " : "", (char *)known->pdata[i]);
	}
	if (nearest.best)
		return error_set(err, "unknown %s '%s'; did you mean '%s'?", what, typed,
		                 nearest.best);
	if (strlen(typed) > LONGEST_SHOWN)
		return error_set(err, "unknown %s; the choices are %s", what, list->str);
	return error_set(err, "unknown %s '%s'; the choices are %s", what, typed, list->str);
}

char *path_from_config(const struct config *config, const char *path)
{
	if (g_str_has_prefix(path, "~/"))
		return g_build_filename(g_get_home_dir(), path + 2, NULL);
	if (g_path_is_absolute(path) || !config->folder)
		return g_strdup(path);
	return g_build_filename(config->folder, path, NULL);
}

static bool holds(GPtrArray *words, const char *word)
{
	return g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL);
}

static GPtrArray *known_headings(const struct config *config)
{
	GPtrArray *known = g_ptr_array_new();

	for (guint i = 0; i < config->keys->len; i++) {
		const char *name = g_array_index(config->keys, struct config_key, i).section;

		if (!holds(known, name))
			g_ptr_array_add(known, (char *)name);
	}
	g_ptr_array_add(known, (char *)"defaults");
	g_ptr_array_add(known, (char *)"channel");
	g_ptr_array_add(known, (char *)"preset");
	return known;
}

struct section *schema_open_section(struct config *config, const char *heading, struct error *err)
{
	size_t length = strcspn(heading, " \t");
	g_autofree char *word = g_ascii_strdown(heading, length);
	g_autofree char *name = syntax_unquote(heading + length);
	g_autofree char *lower_name = g_ascii_strdown(name, -1);
	g_autoptr(GPtrArray) known = known_headings(config);

	if (!holds(known, word)) {
		refuse_unknown("section", word, known, err);
	} else if (g_str_equal(word, "channel")) {
		if (*name)
			return section_ensure(config, SECTION_CHANNEL, name);
		error_set(err, "[channel] needs the id of a channel: [channel ID]");
	} else if (g_str_equal(word, "preset")) {
		if (preset_check_name(config, lower_name, err))
			return section_ensure(config, SECTION_PRESET, lower_name);
	} else if (*name) {
		error_set(err, "[%s] takes no name", word);
	} else if (g_str_equal(word, "defaults")) {
		return section_ensure(config, SECTION_DEFAULTS, "");
	} else {
		return section_ensure(config, SECTION_KEYS, word);
	}
	return NULL;
}

static GPtrArray *known_keys(const struct config *config, const struct section *section)
{
	GPtrArray *known = g_ptr_array_new_with_free_func(g_free);

	for (guint i = 0; section->kind == SECTION_KEYS && i < config->keys->len; i++) {
		const struct config_key *key = &g_array_index(config->keys, struct config_key, i);

		if (!g_str_equal(key->section, section->name))
			continue;
		g_ptr_array_add(known, g_strdup(key->name));
		if (key->secret)
			g_ptr_array_add(known, g_strconcat(key->name, "-file", NULL));
	}
	if (section->kind != SECTION_KEYS) {
		FOR_EACH_OPTION(option, &config->defaults)
			g_ptr_array_add(known, g_strdup(option->name));
	}
	if (section->kind == SECTION_DEFAULTS || section->kind == SECTION_CHANNEL) {
		g_ptr_array_add(known, g_strdup("preset"));
		g_ptr_array_add(known, g_strdup("locked"));
	}
	return known;
}

/* The section where `key` is at home, or NULL. */
static const char *home_of(const struct config *config, const char *key)
{
	for (guint i = 0; i < config->keys->len; i++) {
		if (g_str_equal(g_array_index(config->keys, struct config_key, i).name, key))
			return g_array_index(config->keys, struct config_key, i).section;
	}
	return option_find(&config->defaults, key) ? "defaults" : NULL;
}

static bool check_key(const struct config *config, const struct section *section, const char *key,
                      struct error *err)
{
	g_autoptr(GPtrArray) known = section ? known_keys(config, section) : NULL;

	if (known && holds(known, key))
		return true;
	const char *home = home_of(config, key);

	if (home)
		return error_set(err, "'%s' belongs under a heading such as [%s]", key, home);
	if (!known)
		return error_set(err, "a heading such as [defaults] must come first");
	return refuse_unknown("key", key, known, err);
}

bool schema_add_entry(struct config *config, struct section *section, const char *key,
                      const char *value, const char *source, struct error *err)
{
	g_autofree char *name = g_strdelimit(g_ascii_strdown(key, -1), "_ ", '-');

	if (!check_key(config, section, name, err))
		return false;
	if (!*value && section->kind == SECTION_KEYS)
		return true; /* a blank that is yet to be filled in */
	if (!*value)
		return error_set(err, "'%s' has no value", name);

	bool is_path = g_str_equal(name, "database") || g_str_has_suffix(name, "-file");
	g_autofree char *full = is_path ? path_from_config(config, value) : g_strdup(value);
	const struct entry *earlier = section_get(section, name);

	if (earlier && !g_str_equal(earlier->value, full))
		return error_set(err, "'%s' has another value at %s; keep one", name,
		                 earlier->source);
	section_put(section, name, full, source);
	return true;
}
