/* daemon/cli/check_map.c: `settlerd check-map`: reads a map as the daemon would, and draws it. */
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "config/maps.h"
#include "daemon/cli/subcommands.h"
#include "daemon/games/list.h"
#include "daemon/narration/game_ui.h"
#include "daemon/picture/picture.h"
#include "daemon/table/sample.h"
#include "daemon/text/catalogue.h"
#include "engine/games/list.h"

/* The players of a size, but no more than the game takes. */
static int most_players(const struct map *map, const struct map_size *size)
{
	return MIN(size->max_players, map_most_players(map));
}

static void print_size(const struct map *map, const struct map_size *size)
{
	int most = most_players(map, size);
	g_autofree struct scene *scene = sample_scene(rulesets, map, most);
	const struct game *g = &scene->view.known;

	printf(size->min_players < most ? "%d to %d players" : "%d players", size->min_players,
	       most);
	printf(": %d hexes, %d harbors, %d points\n", g->board.hex_count, g->board.harbor_count,
	       game_points_to_win(g));
}

static void print_summary(const struct map *map)
{
	g_autofree char *title = printable(map->title);

	printf("name: %s\n", map->name);
	if (*title)
		printf("title: %s\n", title);
	printf("rules: %s\n", map->rules->name);
	for (int i = 0; i < map->option_count; i++)
		printf("option: %s=%s\n", map->options[i].name, map->options[i].value);
	for (int i = 0; i < map->size_count; i++) {
		if (map->sizes[i].min_players <= map_most_players(map))
			print_size(map, &map->sizes[i]);
	}
	for (int change = 0; change < MAP_CHANGES; change++) {
		g_autofree char *key = g_strconcat("map.change.", map_change_names[change], NULL);

		if (map->changes[change])
			printf("unlike in Pioneers: %s\n", catalogue_find(key));
	}
}

static void print_sketch(const struct scene *scene)
{
	struct post *post = post_new();

	picture_sketch(scene, game_ui_of(game_uis, scene->view.known.rules)->art, post);
	for (unsigned i = 0; i < post->spans->len; i++)
		fputs(post_span(post, i)->text, stdout);
	post_free(post);
}

static bool save_picture(const struct scene *scene, const char *path, struct error *err)
{
	g_autoptr(GError) fault = NULL;
	struct picture picture;

	if (!picture_draw(scene, game_ui_of(game_uis, scene->view.known.rules)->art, &picture, err))
		return false;
	g_autoptr(GBytes) png = picture.png;

	return g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
	                           &fault) ||
	       error_set(err, "%s", fault->message);
}

struct request {
	char *picture;
	gboolean draw, convert;
	int players;
};

static bool check(const char *path, const struct request *request, struct error *err)
{
	g_autofree struct map *map = g_new(struct map, 1);

	if (!map_file_read(rulesets, path, map, err))
		return false;
	int players = request->players ? request->players : most_players(map, map->sizes);

	if (players < map_least_players(map) || players > map_most_players(map))
		return error_set(err, "--players: the map is for %d to %d", map_least_players(map),
		                 map_most_players(map));
	g_autofree struct scene *scene = sample_scene(rulesets, map, players);
	g_autofree char *text = map_write(map);

	if (request->picture && !save_picture(scene, request->picture, err))
		return false;
	if (request->convert) {
		fputs(text, stdout);
		return true;
	}
	print_summary(map);
	if (request->draw)
		print_sketch(scene);
	puts("No mistakes found.");
	return true;
}

int check_map_main(int argc, char **argv)
{
	struct request request = { 0 };
	const GOptionEntry flags[] = {
		{ "draw", 0, 0, G_OPTION_ARG_NONE, &request.draw, "Draw a board from it as text" },
		{ "picture", 0, 0, G_OPTION_ARG_FILENAME, &request.picture,
		  "Draw a board from it as a picture", "FILE.png" },
		{ "players", 0, 0, G_OPTION_ARG_INT, &request.players, "Draw it for so many", "N" },
		{ "convert", 0, 0, G_OPTION_ARG_NONE, &request.convert,
		  "Print it in settlerd's own format" },
		{ NULL },
	};
	const struct usage usage = {
		.arguments = "FILE",
		.summary = "Checks a .map file, or a .game file of Pioneers.",
		.least = 1,
		.most = 1,
		.flags = flags,
	};
	struct error err;
	int status = parse_arguments(&usage, &argc, &argv) ? EXIT_SUCCESS : EXIT_USAGE;

	if (status == EXIT_SUCCESS && !check(argv[1], &request, &err)) {
		log_error("%s", err.text);
		status = EXIT_FAILURE;
	}
	g_free(request.picture);
	return status;
}
