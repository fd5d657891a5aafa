#include "config/maps.h"

#include <string.h>

#include "config/internal.h"
#include "engine/option_types.h"

enum { MAX_FILE_KIB = 64, MAX_FILES = 200 };

static bool has_ending(const char *path, const char *ending)
{
	g_autofree char *lower = g_ascii_strdown(path, -1);

	return g_str_has_suffix(lower, ending);
}

static bool take_line(void *text, const char *line, int number, struct error *err)
{
	g_auto(GStrv) parts = g_strsplit(line, "\u00a0", -1); /* as pasted from a web page */
	g_autofree char *spaced = g_strjoinv(" ", parts);

	g_string_append_printf(text, "%s\n", spaced);
	return ((GString *)text)->len <= (size_t)MAX_FILE_KIB << 10 ||
	       error_set(err, "the file is larger than %d KiB, which no map is", MAX_FILE_KIB);
}

/* "Two Lakes.map" is played as `map=two-lakes`. */
static char *name_of_file(const char *path)
{
	g_autofree char *base = g_path_get_basename(path);
	g_autofree char *ascii =
		g_utf8_validate(base, -1, NULL) ? g_str_to_ascii(base, "C") : g_strdup(base);
	char *dot = strrchr(ascii, '.');
	char *name =
		g_ascii_strdown(ascii, MIN(dot && dot > ascii ? dot - ascii : (gssize)strlen(ascii),
	                                   OPTION_TEXT - 1));

	return g_strcanon(name, G_CSET_a_2_z G_CSET_DIGITS, '-');
}

bool map_file_read(const struct ruleset *const *games, const char *path, struct map *out,
                   struct error *err)
{
	g_autoptr(GString) text = g_string_new(NULL);
	g_autofree char *name = name_of_file(path);
	FILE *file = file_open(path, err);

	if (!file)
		return false;
	bool is_read = file_each_line(file, path, take_line, text, err);

	fclose(file);
	return is_read && ((has_ending(path, ".game") ? map_read_pioneers : map_read)(
				   games, name, text->str, out, err) ||
	                   error_prefix(err, "%s: ", path));
}

static void keep(struct config *config, const struct map *map)
{
	g_ptr_array_insert(config->maps, config->maps->len - 1, g_memdup2(map, sizeof *map));
}

/* Reading a map takes trial deals, so a built-in one is read once for all configs. */
static const struct map *built_in(const struct ruleset *rules, const struct map_text *file)
{
	static GHashTable *known;
	struct map map;

	if (!known)
		known = g_hash_table_new(NULL, NULL);
	if (!g_hash_table_contains(known, file) && map_built_in(rules, file->name, &map))
		g_hash_table_insert(known, (void *)file, g_memdup2(&map, sizeof map));
	return g_hash_table_lookup(known, file);
}

void maps_gather_built_in(struct config *config)
{
	g_ptr_array_add(config->maps, NULL);
	for (const struct ruleset *const *rules = config->defaults.games; *rules; rules++) {
		for (const struct map_text *file = (*rules)->maps; file && file->name; file++) {
			const struct map *map = built_in(*rules, file);

			if (map)
				keep(config, map);
		}
	}
}

static bool add_file(struct config *config, const char *path, struct error *err)
{
	struct map map;

	if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
		return error_set(err, "%s is not a file", path);
	if (!map_file_read(config->defaults.games, path, &map, err))
		return false;
	if (config_map(config, map.name) || g_str_equal(map.name, STANDARD_MAP))
		return error_set(err, "%s: the name \"%s\" is taken; rename the file", path,
		                 map.name);
	keep(config, &map);
	return true;
}

static int by_name(const void *one, const void *other)
{
	return strcmp(*(char *const *)one, *(char *const *)other);
}

static bool gather_folder(struct config *config, const char *value, struct error *err)
{
	g_autofree char *folder = path_from_config(config, value);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GError) fault = NULL;
	g_autoptr(GDir) dir = g_dir_open(folder, 0, &fault);
	struct error why;

	if (!dir)
		return error_set(err, "maps names a folder: %s", fault->message);
	for (const char *name; (name = g_dir_read_name(dir));) {
		if (*name != '.' && (has_ending(name, ".map") || has_ending(name, ".game")))
			g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
		if (paths->len > MAX_FILES)
			return error_set(err, "%s holds more than %d maps", folder, MAX_FILES);
	}
	g_ptr_array_sort(paths, by_name);
	for (guint i = 0; i < paths->len; i++) {
		if (!add_file(config, paths->pdata[i], &why))
			log_warning("a map is left out: %s", why.text);
	}
	return true;
}

static bool check_named_map(const struct config *config, const struct entry *entry,
                            struct error *err)
{
	g_autoptr(GPtrArray) known = g_ptr_array_new();
	struct options options = config->defaults;

	if (!entry || !option_set(&options, option_find(&options, "map"), entry->value, err) ||
	    !options.map[0] || config_map(config, options.map))
		return true;
	for (const struct map *const *map = config_maps(config); *map; map++)
		g_ptr_array_add(known, (char *)(*map)->name);
	refuse_unknown("map", entry->value, known, err);
	return error_prefix(err, "%s: ", entry->source);
}

bool config_add_maps(struct config *config, struct error *err)
{
	const struct entry *folder =
		section_get(section_find(config, SECTION_KEYS, DAEMON_SECTION), "maps");
	GHashTableIter sections;
	struct section *section;

	if (folder && *folder->value && !gather_folder(config, folder->value, err))
		return error_prefix(err, "%s: ", folder->source);
	g_hash_table_iter_init(&sections, config->sections);
	while (g_hash_table_iter_next(&sections, NULL, (void **)&section)) {
		if (!check_named_map(config, section_get(section, "map"), err))
			return false;
	}
	return true;
}

const struct map *const *config_maps(const struct config *config)
{
	return (const struct map *const *)config->maps->pdata;
}

const struct map *config_map(const struct config *config, const char *name)
{
	const struct map *const *map = config_maps(config);

	while (*map && !(name && g_str_equal((*map)->name, name)))
		map++;
	return *map;
}
