/* config/settings.c: lays the file's sections over the defaults. */
#include "config/internal.h"
#include "engine/ruleset.h"

static bool refuse_preset(const struct config *config, const char *name, struct error *err)
{
	g_autoptr(GPtrArray) known = g_ptr_array_new();

	for (const struct preset *const *preset = config_presets(config); *preset; preset++)
		g_ptr_array_add(known, (char *)(*preset)->name);
	return refuse_unknown("preset", name, known, err);
}

static bool refuse_option(const struct settings *s, const char *name, struct error *err)
{
	g_autoptr(GPtrArray) known = g_ptr_array_new();

	FOR_EACH_OPTION(option, &s->options)
		g_ptr_array_add(known, (char *)option->name);
	return refuse_unknown("option", name, known, err);
}

static void lock_all(struct settings *s, enum lock lock)
{
	for (int i = 0; i < MAX_OPTIONS; i++)
		s->locked[i] = lock;
}

/* A list replaces that of the weaker layers, so that one channel can be freed with `none`. */
static bool lay_locks(struct settings *s, const char *list, struct error *err)
{
	g_auto(GStrv) names = g_strsplit_set(list, ", \t", -1);

	lock_all(s, UNLOCKED);
	for (char **name = names; *name; name++) {
		const struct option *option = option_find(&s->options, *name);

		if (option)
			s->locked[option_index(&s->options, option)] = LOCKED_BY_OPERATOR;
		else if (g_ascii_strcasecmp(*name, "all") == 0)
			lock_all(s, LOCKED_BY_OPERATOR);
		else if (**name && g_ascii_strcasecmp(*name, "none") != 0)
			return refuse_option(s, *name, err);
	}
	return true;
}

static bool lay_options(struct settings *s, const struct section *section, enum origin origin,
                        struct error *err)
{
	FOR_EACH_OPTION(option, &s->options) {
		const struct entry *entry = section_get(section, option->name);

		if (!entry)
			continue;
		if (!option_set(&s->options, option, entry->value, err))
			return error_prefix(err, "%s: ", entry->source);
		s->origins[option_index(&s->options, option)] = origin;
	}
	return true;
}

/* A section's own options beat those of its preset. */
static bool lay(struct settings *s, const struct config *config, const struct section *section,
                enum origin origin, struct error *err)
{
	const struct entry *named = section_get(section, "preset");
	const struct entry *locks = section_get(section, "locked");
	const struct preset *preset = named ? config_preset(config, named->value) : NULL;

	if (named && !preset) {
		refuse_preset(config, named->value, err);
		return error_prefix(err, "%s: ", named->source);
	}
	if (locks && !lay_locks(s, locks->value, err))
		return error_prefix(err, "%s: ", locks->source);
	if (preset &&
	    !lay_options(s, section_find(config, SECTION_PRESET, preset->name), origin, err))
		return false;
	return lay_options(s, section, origin, err);
}

bool settings_check(const struct config *config, const struct section *section, struct error *err)
{
	struct settings s = { .options = config->defaults };

	if (!lay(&s, config, section, FROM_CONFIG, err))
		return false;
	/* Without a rule set beside it, an option simply waits for a game that it fits. */
	if (!section_get(section, "rules"))
		return true;
	FOR_EACH_OPTION(option, &s.options) {
		const struct entry *entry = section_get(section, option->name);

		if (entry && !option_fits(&s.options, option))
			return error_set(err, "%s: %s = %s does not fit rules = %s", entry->source,
			                 option->name, entry->value,
			                 options_ruleset(&s.options)->name);
	}
	return true;
}

struct settings config_settings(const struct config *config, const char *channel,
                                const char *parent)
{
	struct settings s = { .options = config->defaults };
	const char *channels[] = { parent, channel };
	struct error unused; /* every section passed settings_check() */

	lay(&s, config, section_find(config, SECTION_DEFAULTS, ""), FROM_CONFIG, &unused);
	for (size_t i = 0; i < G_N_ELEMENTS(channels); i++) {
		if (channels[i])
			lay(&s, config, section_find(config, SECTION_CHANNEL, channels[i]),
			    FROM_CHANNEL_CONFIG, &unused);
	}
	return s;
}

bool config_has_ladder(const struct config *config, const char *name)
{
	GHashTableIter sections;
	struct section *section;

	g_hash_table_iter_init(&sections, config->sections);
	while (g_hash_table_iter_next(&sections, NULL, (void **)&section)) {
		const struct entry *entry = section_get(section, "ladder");

		if (entry && g_ascii_strcasecmp(entry->value, name) == 0)
			return true;
	}
	return false;
}
