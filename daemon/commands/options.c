#include "daemon/commands/options.h"

#include <string.h>

#include "base/nearest.h"
#include "config/maps.h"
#include "daemon/play/channel.h"
#include "daemon/play/presets.h"
#include "daemon/text/tokens.h"
#include "engine/option_types.h"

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

	*out = option_find(&ctx->settings.options, name);
	if (*out)
		return true;
	FOR_EACH_OPTION(o, &ctx->settings.options) {
		nearest_consider(&nearest, o->name);
		list_add(names, "option.word", TEXT("word", o->name));
	}
	if (nearest.best)
		return refuse(ctx, "option.misspelt", QUOTED("word", name),
		              TEXT("option", nearest.best));
	return refuse(ctx, "option.unknown", QUOTED("word", name),
	              PHRASE("options", list_and(names)));
}

struct post *option_values(const struct narrator *n, const struct options *options,
                           const struct option *option)
{
	const struct option_type *type = option->type;
	struct list *list = list_new(n);
	const char *choice;

	for (int i = 0; (choice = option_choice_at(options, option, i)); i++)
		list_add(list, "as_is", TEXT("it", choice));
	for (const struct ruleset *const *rules = options->games; *rules; rules++) {
		if (type == &option_points && (*rules)->max_points > 0)
			list_add(list, "option.values.points.range", TEXT("rules", (*rules)->name),
			         NUMBER("least", (*rules)->min_points),
			         NUMBER("most", (*rules)->max_points));
	}
	return phrase(n, key_of(n, "option.values", type->name), NUMBER("least", type->least),
	              NUMBER("most", type->most), PHRASE("list", list_commas(list)));
}

bool refuse_value(struct context *ctx, const struct option *option)
{
	return refuse(
		ctx, "option.bad_value", TEXT("option", option->name),
		PHRASE("values", option_values(&ctx->narrator, &ctx->settings.options, option)));
}

/*
 * Reading a command drops quotation marks, signs and polite words, any of which may be the prefix
 * that is asked for. So that is looked up in the line as it was typed.
 */
static char *prefix_as_typed(struct context *ctx, const char *name, char *value)
{
	g_autofree char *pattern =
		g_strconcat(name, "(?:\\s+to\\s+|\\s*[=:]\\s+|[=:]|\\s+)([^\\s;`]+)", NULL);
	g_auto(GStrv) parts = g_regex_split_simple(pattern, ctx->line->text, G_REGEX_CASELESS, 0);

	if (g_strv_length(parts) < 2)
		return value;
	g_autofree char *folded = text_fold(parts[1]);
	bool is_wrapped = g_regex_match_simple("^[\"'‘“„«].+[\"'’”“»]$", parts[1], 0, 0) && *value;

	if (is_wrapped || (*value && (!has_quote_mark(parts[1]) || !g_str_equal(folded, value))))
		return value;
	return arena_own(&ctx->narrator, g_strdup(parts[1]));
}

bool refuse_unknown_map(struct context *ctx, const char *name)
{
	struct nearest nearest = { .typed = name };

	for (const struct map *const *map = config_maps(ctx->env->config); *map; map++)
		nearest_consider(&nearest, (*map)->name);
	if (nearest.best)
		return refuse(ctx, "map.misspelt", QUOTED("word", name), TEXT("map", nearest.best));
	return refuse(ctx, "map.unknown", QUOTED("word", name));
}

static bool is_locked(const struct settings *settings, const struct option *option,
                      enum origin against)
{
	return settings->locked[option_index(&settings->options, option)] >=
	       (against == FROM_SET ? LOCKED_BY_OPERATOR : LOCKED_BY_MODERATOR);
}

bool apply_option(struct context *ctx, struct settings *settings, const struct option *option,
                  const char *value, enum origin origin)
{
	char *clean = arena_own(&ctx->narrator, g_strdup(value));
	char was[OPTION_TEXT];
	struct options options = settings->options;
	int index = option_index(&ctx->settings.options, option);
	struct error err;

	if (option->type == &option_ladder && origin == FROM_NEW)
		return refuse(ctx, "option.channel_only", TEXT("option", option->name));
	if (option->type == &option_prefix)
		clean = prefix_as_typed(ctx, option->name, clean);
	if (!option_set(&options, option, clean, &err) &&
	    !option_set(&options, option, without_full_stop(clean), &err))
		return refuse_value(ctx, option);
	if (option->type == &option_map && options.map[0] &&
	    !config_map(ctx->env->config, options.map))
		return refuse_unknown_map(ctx, options.map);
	if (!is_locked(settings, option, origin))
		settings->options = options;
	else if (!option_is_same(&options, &settings->options, option))
		return refuse(ctx,
		              settings->locked[index] == LOCKED_BY_OPERATOR
		                      ? "option.locked"
		                      : "option.locked.moderator",
		              TEXT("option", option->name),
		              QUOTED("value", option_format(&settings->options, option, was)));
	settings->origins[index] = origin;
	return true;
}

struct list *preset_names(struct context *ctx)
{
	struct list *names = list_new(&ctx->narrator);

	for (const struct preset **preset = presets_here(ctx); *preset; preset++)
		list_add(names, "option.word", QUOTED("word", (*preset)->name));
	return names;
}

/* A locked option keeps its value, and the rest of the preset still counts. */
bool apply_preset(struct context *ctx, struct settings *settings, const char *name,
                  enum origin origin)
{
	const struct preset *preset = preset_here(ctx, name);
	struct options wanted = settings->options;
	struct error err;

	if (!*name)
		return refuse(ctx, "option.preset_needed",
		              PHRASE("presets", list_or(preset_names(ctx))));
	if (!preset)
		return refuse(ctx, "option.preset_unknown", QUOTED("word", name),
		              PHRASE("presets", list_and(preset_names(ctx))));
	for (int i = 0; i < preset->count; i++) {
		const struct option *option = preset->sets[i].option;

		if (option->type == &option_ladder && origin == FROM_NEW)
			continue;
		option_set(&wanted, option, preset->sets[i].value, &err);
		if (!is_locked(settings, option, origin) &&
		    !apply_option(ctx, settings, option, preset->sets[i].value, origin))
			return false;
	}
	tell_overridden(ctx, &wanted, &settings->options);
	return true;
}
