#include "daemon/play/presets.h"

#include "storage/channels.h"

static const struct preset *read_stored(const struct context *ctx, const char *stored)
{
	const struct narrator *n = &ctx->narrator;
	struct preset *preset = arena_own(n, g_new0(struct preset, 1));
	g_auto(GStrv) words = g_strsplit(stored, " ", MAX_OPTIONS + 1);

	preset->name = arena_own(n, g_strdup(words[0]));
	for (char **pair = words + 1; *pair; pair++) {
		g_auto(GStrv) sides = g_strsplit(*pair, "=", 2);
		const struct option *option =
			g_strv_length(sides) == 2 ? option_find(&ctx->settings.options, sides[0])
						  : NULL;

		if (!option)
			continue;
		preset->sets[preset->count].option = option;
		preset->sets[preset->count++].value = arena_own(n, g_strdup(sides[1]));
	}
	return preset;
}

const struct preset **presets_here(const struct context *ctx)
{
	const struct environment *env = ctx->env;
	GPtrArray *list = g_ptr_array_new_null_terminated(0, NULL, TRUE);
	g_auto(GStrv) stored = store_presets(env->store, env->platform, ctx->home);

	for (const struct preset *const *preset = config_presets(env->config); *preset; preset++)
		g_ptr_array_add(list, (void *)*preset);
	for (char **each = stored; *each; each++) {
		const struct preset *preset = read_stored(ctx, *each);

		if (!config_preset(env->config, preset->name))
			g_ptr_array_add(list, (void *)preset);
	}
	return arena_own(&ctx->narrator, g_ptr_array_free(list, FALSE));
}

const struct preset *preset_here(const struct context *ctx, const char *name)
{
	const struct preset **preset = presets_here(ctx);

	while (*preset && g_ascii_strcasecmp((*preset)->name, name) != 0)
		preset++;
	return *preset;
}

struct post *preset_contents(const struct narrator *n, const struct preset *preset)
{
	struct list *sets = list_new(n);

	for (int i = 0; i < preset->count; i++)
		list_add(sets, "option.pair", TEXT("option", preset->sets[i].option->name),
		         QUOTED("value", preset->sets[i].value));
	return list_commas(sets);
}

int save_preset(struct context *ctx, const char *name, const struct settings *chosen)
{
	g_autoptr(GString) pairs = g_string_new(NULL);
	char value[OPTION_TEXT];
	int count = 0;

	FOR_EACH_OPTION(o, &chosen->options) {
		if (chosen->origins[option_index(&chosen->options, o)] == FROM_NEW)
			g_string_append_printf(pairs, "%s%s=%s", count++ ? " " : "", o->name,
			                       option_format(&chosen->options, o, value));
	}
	store_set_preset(ctx->env->store, ctx->env->platform, ctx->home, name, pairs->str);
	return count;
}
