/* config/presets.c: named groups of options, built in or the operator's. */
#include <string.h>

#include "base/array.h"
#include "config/internal.h"
#include "engine/ruleset.h"

static const struct {
	const char *preset, *option, *value;
} built_in[] = {
	{ "beginner", "board", "beginner" },
	{ "beginner", "draft", "auto" },
	{ "beginner", "robber", "friendly" },

	{ "strict", "trading", "before-build" },
	{ "strict", "before-roll", "knight" },
	{ "strict", "board", "spiral" },
	{ "strict", "undo", "off" },

	{ "quick", "points", "8" },
	{ "quick", "draft", "auto" },
	{ "quick", "timer", "90s" },

	{ "duel", "points", "15" },
	{ "duel", "hand-limit", "9" },
	{ "duel", "robber", "friendly" },
	{ "duel", "dice", "deck" },
	{ "duel", "deals", "off" },

	{ "async", "timer", "24h" },
	{ "async", "timeout", "remind" },
};

bool is_preset_word(const char *name)
{
	size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");

	return length > 0 && length <= LONGEST_PRESET_NAME && !name[length];
}

/* The name must be one word of `!new`, and mean nothing else there. */
bool preset_check_name(const struct config *config, const char *name, struct error *err)
{
	if (!is_preset_word(name))
		return error_set(err, "[preset NAME] needs one word of up to %d letters and digits",
		                 LONGEST_PRESET_NAME);
	for (const struct ruleset *const *rules = config->defaults.games; *rules; rules++) {
		if (g_str_equal(name, (*rules)->name))
			return error_set(err, "'%s' is a rule set; give the preset another name",
			                 name);
	}
	return true;
}

/* An operator's preset takes the place of a built-in one with the same name. */
static void add_built_in(struct config *config)
{
	struct section *section = NULL;

	for (int i = 0; i < COUNT_OF(built_in); i++) {
		if (!section_find(config, SECTION_PRESET, built_in[i].preset))
			section = section_ensure(config, SECTION_PRESET, built_in[i].preset);
		if (section && g_str_equal(section->name, built_in[i].preset))
			section_put(section, built_in[i].option, built_in[i].value, "built in");
	}
}

/* It borrows its strings from `section`. */
static struct preset *preset_new(const struct config *config, const struct section *section)
{
	struct preset *preset = g_new0(struct preset, 1);

	preset->name = section->name;
	FOR_EACH_OPTION(option, &config->defaults) {
		const struct entry *entry = section_get(section, option->name);

		if (entry) {
			preset->sets[preset->count].option = option;
			preset->sets[preset->count++].value = entry->value;
		}
	}
	return preset;
}

static int by_name(const void *a, const void *b)
{
	return strcmp((*(struct preset *const *)a)->name, (*(struct preset *const *)b)->name);
}

void presets_gather(struct config *config)
{
	GHashTableIter sections;
	struct section *section;

	add_built_in(config);
	g_hash_table_iter_init(&sections, config->sections);
	while (g_hash_table_iter_next(&sections, NULL, (void **)&section)) {
		if (section->kind == SECTION_PRESET)
			g_ptr_array_add(config->presets, preset_new(config, section));
	}
	g_ptr_array_sort(config->presets, by_name);
	g_ptr_array_add(config->presets, NULL);
}

const struct preset *const *config_presets(const struct config *config)
{
	return (const struct preset *const *)config->presets->pdata;
}

const struct preset *config_preset(const struct config *config, const char *name)
{
	for (const struct preset *const *preset = config_presets(config); *preset; preset++) {
		if (g_ascii_strcasecmp((*preset)->name, name) == 0)
			return *preset;
	}
	return NULL;
}
