#include "tests/unit/picture/scenes.h"

#include "daemon/games/list.h"
#include "daemon/picture/recap.h"
#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/players/selfplay.h"

static const char *const names[MAX_SEATS] = { "ann", "bo", "cy", "di", "ed", "flo", "gus", "hal" };

static void set_option(struct options *options, const char *name, const char *value)
{
	struct error err;

	if (!option_find(options, name))
		g_error("there is no option %s", name);
	if (!option_set(options, option_find(options, name), value, &err))
		g_error("%s", err.text);
}

static void start(struct selfplay *play, struct recipe recipe)
{
	struct options options = options_default(rulesets);
	enum level levels[MAX_SEATS];

	set_option(&options, "rules", recipe.rules);
	if (recipe.switched_on)
		set_option(&options, recipe.switched_on, "on");

	const struct ruleset *rules = options_ruleset(&options);

	if (recipe.players < rules->min_players || recipe.players > rules->max_players)
		g_error("%s is not for %d players", rules->name, recipe.players);
	for (int seat = 0; seat < MAX_SEATS; seat++)
		levels[seat] = recipe.level;
	selfplay_start(play, &options, recipe.players, levels, recipe.seed);
}

static void note_changes(const struct game *before, const struct game *now, struct places *out)
{
	for (int corner = 0; corner < now->board.corner_count; corner++)
		out->corners[corner] = before->corners[corner].type != now->corners[corner].type;
	for (int edge = 0; edge < now->board.edge_count; edge++)
		out->edges[edge] = before->edges[edge].type != now->edges[edge].type;
	if (now->robber != before->robber && now->robber != NO_HEX)
		out->hexes[now->robber] = true;
}

static void note_open_corners(const struct game *g, struct places *out)
{
	g_autofree struct moves *sites = g_new0(struct moves, 1);

	game_sites(g, g->turn, &move_settle, sites);
	for (int i = 0; i < sites->count; i++)
		out->corners[sites->items[i].corner] = true;
}

static bool has_arrived(const struct game *g, struct recipe recipe)
{
	if (g->turn_number < recipe.turn)
		return false;
	if (!recipe.duty)
		return !recipe.turn || g->rolled;
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct duty *duty = game_duty(g, seat);

		if (duty && g_str_equal(duty->name, recipe.duty))
			return true;
	}
	return false;
}

static void name_seats(struct scene *scene)
{
	for (int seat = 0; seat < scene->view.known.player_count; seat++) {
		g_strlcpy(scene->seats[seat].name, names[seat], NAME_BYTES);
		scene->seats[seat].colour = seat;
	}
}

struct scene *scene_from(struct recipe recipe)
{
	struct scene *scene = g_new0(struct scene, 1);
	g_autofree struct selfplay *play = g_new(struct selfplay, 1);
	const struct game *g = &play->game;

	start(play, recipe);

	g_autofree struct game *before = g_memdup2(g, sizeof *g); /* the last turn */
	g_autofree struct game *turn_start = g_memdup2(g, sizeof *g);

	while (!has_arrived(g, recipe) && selfplay_step(play)) {
		if (g->turn_number != turn_start->turn_number) {
			*before = *turn_start;
			*turn_start = *g;
		}
	}
	game_view(g, NO_SEAT, &scene->view);
	if (g->winner == NO_SEAT)
		note_changes(before, g, &scene->recent);
	note_open_corners(g, &scene->open);
	name_seats(scene);
	return scene;
}

static void add_line(void *lines, const struct game *g, const struct move *m)
{
	g_ptr_array_add(lines, record_write_move(g, m));
}

char **record_from(struct recipe recipe)
{
	g_autofree struct selfplay *play = g_new(struct selfplay, 1);
	g_autofree struct setup *setup = g_new(struct setup, 1);
	struct quick_chance dice = quick_chance(recipe.seed);
	GPtrArray *lines = g_ptr_array_new();

	start(play, recipe);
	setup_deal(setup, &play->game.options, recipe.players, &dice.chance);
	g_ptr_array_add(lines, record_write_header(setup, names));
	play->on_move = add_line;
	play->arg = lines;
	while (!has_arrived(&play->game, recipe) && selfplay_step(play))
		;
	g_ptr_array_add(lines, NULL);
	return (char **)g_ptr_array_free(lines, FALSE);
}

struct scene *recap_from(char **record)
{
	struct replay *ahead = replay_new(rulesets, g_strdupv(record));
	struct replay *r = replay_new(rulesets, g_strdupv(record));
	struct scene *scene = g_new0(struct scene, 1);

	while (replay_step(ahead))
		;
	if (!recap_of(r, &ahead->game, &scene->recap))
		g_error("the record has no recap: %s", r->err.text);
	game_view(&r->game, NO_SEAT, &scene->view);
	name_seats(scene);
	replay_free(ahead);
	replay_free(r);
	return scene;
}

const struct art *art_for(const struct scene *scene)
{
	return game_ui_of(game_uis, scene->view.known.rules)->art;
}

GBytes *png_of(const struct scene *scene)
{
	struct picture picture;
	struct error err;

	if (scene_is_recap(scene) ? !recap_draw(scene, &picture, &err)
	                          : !picture_draw(scene, art_for(scene), &picture, &err))
		g_error("%s", err.text);
	return picture.png;
}

char *sketch_of(const struct scene *scene)
{
	struct post *post = post_new();
	GString *text = g_string_new(NULL);

	picture_sketch(scene, art_for(scene), post);
	for (unsigned i = 0; i < post->spans->len; i++) {
		g_assert(post_span(post, i)->style == SPAN_BLOCK);
		g_string_append(text, post_span(post, i)->text);
	}
	post_free(post);
	return g_string_free(text, FALSE);
}
