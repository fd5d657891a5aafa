#include "daemon/table/sample.h"

#include <glib.h>

struct scene *sample_scene(const struct ruleset *const *games, const struct map *map, int players)
{
	struct scene *scene = g_new0(struct scene, 1);
	struct options options = options_default(games);
	struct quick_chance dice = quick_chance(1);
	struct setup setup;
	struct game game;

	options.rules = map->rules;
	setup_deal_on(&setup, &options, map, players, &dice.chance);
	game_start(&game, &setup);
	game_view(&game, NO_SEAT, &scene->view);
	scene->sample = true;
	return scene;
}

int sample_points(const struct ruleset *const *games, const struct map *map, int players)
{
	g_autofree struct scene *scene = sample_scene(games, map, players);

	return game_points_to_win(&scene->view.known);
}
