#include "daemon/commands/options.h"

#include <string.h>

#include "base/nearest.h"

char *without_full_stop(char *word)
{
	size_t length = strlen(word);

	while (length > 0 && strchr(".!?", word[length - 1]))
		length--;
	if (length > 0)
		word[length] = '\0';
	return word;
}

bool read_option(struct sitting *s, const char *name, const struct option **out)
{
	struct nearest nearest = { .typed = name };
	struct list *names = list_new(&s->voice);

	*out = option_find(name);
	if (*out)
		return true;
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		nearest_consider(&nearest, o->name);
		list_add(names, "option.word", TEXT("word", o->name));
	}
	if (nearest.best)
		return refuse(s, "option.misspelt", QUOTED("word", name),
		              TEXT("option", nearest.best));
	return refuse(s, "option.unknown", QUOTED("word", name),
	              PHRASE("options", list_and(names)));
}

bool refuse_value(struct sitting *s, const struct option *option)
{
	char values[128];

	return refuse(s, "option.bad_value", TEXT("option", option->name),
	              TEXT("values", option_values(option, values)));
}

bool apply_option(struct sitting *s, struct settings *settings, const struct option *option,
                  const char *value, enum origin origin)
{
	char *clean = keep(&s->voice, g_strdup(value));
	char was[OPTION_TEXT], now[OPTION_TEXT];
	struct options options = settings->options;
	int index = option - option_table;
	struct error err;

	if (!option_set(&options, option, clean, &err) &&
	    !option_set(&options, option, without_full_stop(clean), &err))
		return refuse_value(s, option);
	option_format(&settings->options, option, was);
	if (settings->locked[index] && !g_str_equal(was, option_format(&options, option, now)))
		return refuse(s, "option.locked", TEXT("option", option->name),
		              QUOTED("value", was));
	settings->options = options;
	settings->origins[index] = origin;
	return true;
}

struct list *preset_names(struct sitting *s)
{
	struct list *names = list_new(&s->voice);

	for (const struct preset *const *preset = config_presets(s->venue->config); *preset;
	     preset++)
		list_add(names, "option.word", TEXT("word", (*preset)->name));
	return names;
}

/* A locked option keeps its value, and the rest of the preset still counts. */
bool apply_preset(struct sitting *s, struct settings *settings, const char *name,
                  enum origin origin)
{
	const struct preset *preset = config_preset(s->venue->config, name);

	if (!*name)
		return refuse(s, "option.preset_needed",
		              PHRASE("presets", list_or(preset_names(s))));
	if (!preset)
		return refuse(s, "option.preset_unknown", QUOTED("word", name),
		              PHRASE("presets", list_and(preset_names(s))));
	for (int i = 0; i < preset->count; i++) {
		const struct option *option = preset->sets[i].option;

		if (!settings->locked[option - option_table] &&
		    !apply_option(s, settings, option, preset->sets[i].value, origin))
			return false;
	}
	return true;
}
