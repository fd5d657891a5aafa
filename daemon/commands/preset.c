/* `!preset`: saves and deletes a channel's own presets. */
#include <string.h>

#include "daemon/commands/game_choice.h"
#include "daemon/commands/shared.h"
#include "daemon/play/presets.h"
#include "daemon/text/word_lists.h"
#include "storage/channels.h"

enum { MOST_PRESETS = 20 };

static bool is_free_name(struct context *ctx, const char *name)
{
	const struct environment *env = ctx->env;
	bool is_ours = preset_here(ctx, name) && !config_preset(env->config, name);
	g_auto(GStrv) stored = store_presets(env->store, env->platform, ctx->home);

	if (is_ours)
		return true;
	if (!is_preset_word(name) || !g_ascii_isalpha(*name))
		return refuse(ctx, "preset.bad_name", NUMBER("most", LONGEST_PRESET_NAME));
	if (begins_game_choice(ctx, name, ""))
		return refuse(ctx, "preset.name_taken", QUOTED("preset", name));
	return g_strv_length(stored) < MOST_PRESETS ||
	       refuse(ctx, "preset.too_many", NUMBER("most", MOST_PRESETS));
}

/* Marks what the open table, or else the channel, has that is not the default. */
static void choose_present_options(const struct context *ctx, struct settings *chosen)
{
	chosen->options = table_is_open(ctx->table) ? ctx->table->options : ctx->settings.options;
	*chosen->options.ladder = '\0';
	FOR_EACH_OPTION(o, &chosen->options) {
		if (!option_is_default(&chosen->options, o))
			chosen->origins[option_index(&chosen->options, o)] = FROM_NEW;
	}
}

/* A preset may name what is locked, since locks come and go. They apply when it is used. */
static bool save(struct context *ctx, const char *name, const char *args)
{
	struct settings chosen = { ctx->settings.options };

	if (!is_free_name(ctx, name))
		return false;
	if (text_is_blank(args))
		choose_present_options(ctx, &chosen);
	else if (!read_settings_choice(ctx, args, &chosen))
		return false;
	if (save_preset(ctx, name, &chosen) == 0)
		return refuse(ctx, "preset.empty", QUOTED("preset", name));
	const struct preset *saved = preset_here(ctx, name); /* NULL if the database has failed */

	if (saved)
		say_line(&ctx->narrator, ctx->public, "preset.saved", QUOTED("preset", name),
		         PHRASE("options", preset_contents(&ctx->narrator, saved)));
	return true;
}

static bool forget(struct context *ctx, const char *name)
{
	if (!store_set_preset(ctx->env->store, ctx->env->platform, ctx->home, name, NULL))
		return refuse(ctx, "preset.not_ours", QUOTED("preset", name));
	say_line(&ctx->narrator, ctx->public, "preset.deleted", QUOTED("preset", name));
	return true;
}

static bool run_preset(struct context *ctx, const char *args)
{
	bool deletes = skip_listed(ctx->narrator.rules, &args, "words.delete");

	args += strspn(args, " ");
	size_t length = strcspn(args, " ,:");
	g_autofree char *name = g_strndup(args, length);

	args += length + strspn(args + length, " ,:");
	if (!*name || (deletes && !text_is_blank(args)))
		return refuse_usage(ctx);
	return deletes ? forget(ctx, name) : save(ctx, name, args);
}

const struct command command_preset = {
	.name = "preset",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_MODERATOR,
	.run = run_preset,
};
