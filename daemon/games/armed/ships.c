/* `!ship`, and a `!roads` that places ships too (A8). */
#include "daemon/commands/shared.h"
#include "daemon/games/armed/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"

const struct command command_ship = {
	.name = "ship",
	.answer = "edge",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_edge,
	.move = &move_ship,
	.spell = spell_place,
	.where = where_sites,
};

/* Reads "[road|ship] EDGE". Without either word, a ship goes only where no road can. */
static bool place_free_link(struct context *ctx, const char **args)
{
	struct move m = move_of(&move_road, ctx->seat);

	skip_words(args, narrator_find(&ctx->narrator, "words.before_link"));
	if (skip_phrase(args, command_ship.name))
		m.rule = &move_ship;
	bool either = m.rule == &move_road && !skip_phrase(args, command_road.name);

	skip_words(args, narrator_find(&ctx->narrator, "words.before_link"));
	struct token from = token_next_solid(args), to = token_next_solid(args);

	if (!read_edge(ctx, arena_own(&ctx->narrator, g_strjoin(" ", from.text, to.text, NULL)),
	               &m))
		return false;
	if (either && game_check(known_game(ctx), &m).why == &why_road_at_sea)
		m.rule = &move_ship;
	return play(ctx, m);
}

static bool run_roads(struct context *ctx, const char *args)
{
	bool allowed = play(ctx, move_of(&move_roads, ctx->seat));

	while (allowed && !text_is_blank(args) && ctx->table->phase == PHASE_PLAYING) {
		bool is_free = game_duty(known_game(ctx), ctx->seat) == &duty_free_road;

		allowed = is_free ? place_free_link(ctx, &args) : refuse(ctx, "roads.too_many");
	}
	return allowed;
}

const struct command command_roads_or_ships = {
	.name = "roads",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_roads,
	.move = &move_roads,
};
