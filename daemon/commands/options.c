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

bool read_option(struct context *ctx, const char *name, const struct option **out)
{
	struct nearest nearest = { .typed = name };
	struct list *names = list_new(&ctx->narrator);

	*out = option_find(name);
	if (*out)
		return true;
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		nearest_consider(&nearest, o->name);
		list_add(names, "option.word", TEXT("word", o->name));
	}
	if (nearest.best)
		return refuse(ctx, "option.misspelt", QUOTED("word", name),
		              TEXT("option", nearest.best));
	return refuse(ctx, "option.unknown", QUOTED("word", name),
	              PHRASE("options", list_and(names)));
}

bool refuse_value(struct context *ctx, const struct option *option)
{
	char values[128];

	return refuse(ctx, "option.bad_value", TEXT("option", option->name),
	              TEXT("values", option_values(option, values)));
}

bool apply_option(struct context *ctx, struct settings *settings, const struct option *option,
                  const char *value, enum origin origin)
{
	char *clean = arena_own(&ctx->narrator, g_strdup(value));
	char was[OPTION_TEXT], now[OPTION_TEXT];
	struct options options = settings->options;
	int index = option - option_table;
	struct error err;

	if (!option_set(&options, option, clean, &err) &&
	    !option_set(&options, option, without_full_stop(clean), &err))
		return refuse_value(ctx, option);
	option_format(&settings->options, option, was);
	if (settings->locked[index] && !g_str_equal(was, option_format(&options, option, now)))
		return refuse(ctx, "option.locked", TEXT("option", option->name),
		              QUOTED("value", was));
	settings->options = options;
	settings->origins[index] = origin;
	return true;
}

struct list *preset_names(struct context *ctx)
{
	struct list *names = list_new(&ctx->narrator);

	for (const struct preset *const *preset = config_presets(ctx->env->config); *preset;
	     preset++)
		list_add(names, "option.word", TEXT("word", (*preset)->name));
	return names;
}

/* A locked option keeps its value, and the rest of the preset still counts. */
bool apply_preset(struct context *ctx, struct settings *settings, const char *name,
                  enum origin origin)
{
	const struct preset *preset = config_preset(ctx->env->config, name);

	if (!*name)
		return refuse(ctx, "option.preset_needed",
		              PHRASE("presets", list_or(preset_names(ctx))));
	if (!preset)
		return refuse(ctx, "option.preset_unknown", QUOTED("word", name),
		              PHRASE("presets", list_and(preset_names(ctx))));
	for (int i = 0; i < preset->count; i++) {
		const struct option *option = preset->sets[i].option;

		if (!settings->locked[option - option_table] &&
		    !apply_option(ctx, settings, option, preset->sets[i].value, origin))
			return false;
	}
	return true;
}
