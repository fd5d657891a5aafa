/* `!maps`: lists the maps, or shows one. */
#include <string.h>

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/map_text.h"
#include "daemon/play/table_map.h"
#include "daemon/table/sample.h"
#include "daemon/text/word_lists.h"

/* A game's further maps are only named, so that a large folder does not flood the channel. */
enum { MAPS_DESCRIBED = 10, SUMMARY_BYTES = 120, USUAL_PLAYERS = 4 };

/* The first sentence of its description if that is short, and otherwise its title. */
static const char *summary_of(const struct narrator *n, const struct map *map)
{
	const char *text = map->about, *stop = strstr(text, ". ");
	size_t length = stop ? (size_t)(stop + 1 - text) : strlen(text);

	if (length == 0 || length > SUMMARY_BYTES || text[length - 1] != '.')
		return map->title;
	return arena_own(n, g_strndup(text, length));
}

static void list_maps_of(struct context *ctx, const struct ruleset *rules)
{
	const struct narrator *n = &ctx->narrator;
	struct post *post = reply_item(ctx)->post;
	struct list *others = list_new(n);
	int count = 0;

	for (const struct map *const *each = config_maps(ctx->env->config); *each; each++) {
		const struct map *map = *each;

		if (map->rules != rules)
			continue;
		if (count++ == 0)
			say_line(n, post, "maps.heading",
			         TEXT("game", noun(n, "game", rules->name)));
		if (count <= MAPS_DESCRIBED)
			say_line(n, post, "maps.row", TEXT("map", map->name),
			         PHRASE("players", map_players(n, map)),
			         QUOTED("about", summary_of(n, map)));
		else
			list_add(others, "option.word", TEXT("word", map->name));
	}
	if (list_length(others) > 0)
		say_line(n, post, "maps.others", PHRASE("maps", list_and(others)));
}

static void list_maps(struct context *ctx)
{
	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++)
		list_maps_of(ctx, *rules);
	say_line(&ctx->narrator, reply_item(ctx)->post, "maps.how");
}

/* Cuts "6" or "for 6 players" off the end of `*name`, and returns that number or 0. */
static int take_players(const struct narrator *n, char **name)
{
	const char *fillers = command_fillers(n, &command_maps);
	g_autofree char *words = g_strstrip(without_last_words(*name, fillers));
	char *last = strrchr(words, ' ');
	guint64 players;

	if (!last || !g_ascii_string_to_unsigned(last + 1, 10, 1, 99, &players, NULL))
		return 0;
	*last = '\0';
	*name = g_strstrip(arena_own(n, without_last_words(words, fillers)));
	return (int)players;
}

static const struct map *map_named(const struct context *ctx, const char *name)
{
	struct options options = ctx->settings.options;
	struct error err;

	return option_set(&options, option_find(&options, "map"), name, &err)
	               ? config_map(ctx->env->config, options.map)
	               : NULL;
}

static bool show_map(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	char *name = without_full_stop(g_strstrip(arena_own(n, g_strdup(args))));
	int asked = map_named(ctx, name) ? 0 : take_players(n, &name);
	const struct map *map = map_named(ctx, name);
	bool in_lobby = ctx->table && ctx->table->phase == PHASE_LOBBY;
	struct outbox_item *item = reply_item(ctx);

	if (!map)
		return refuse_unknown_map(ctx, name);
	int players = asked ? asked : in_lobby ? ctx->table->roster.count : USUAL_PLAYERS;

	players = CLAMP(players, map_least_players(map), map_most_players(map));
	if (asked && players != asked)
		return refuse(ctx, "maps.not_for", TEXT("map", map->name),
		              PHRASE("players", map_players(n, map)));
	g_free(item->scene);
	item->scene = sample_scene(ctx->env->rulesets, map, players);
	post_break(item->post);
	tell_map(n, item->post, map, game_points_to_win(&item->scene->view.known));
	say_line(n, item->post, map->size_count > 1 ? "maps.sample.sized" : "maps.sample",
	         NUMBER("count", players), TEXT("map", map->name));
	say(n, item->post, in_lobby ? "maps.pick.lobby" : "maps.pick", TEXT("map", map->name));
	return true;
}

static bool run_maps(struct context *ctx, const char *args)
{
	if (!text_is_blank(args))
		return show_map(ctx, args);
	list_maps(ctx);
	return true;
}

const struct command command_maps = {
	.name = "maps",
	.group = GROUP_STARTING,
	.run = run_maps,
};
