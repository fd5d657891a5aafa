/* `!roads`, `!plenty` and `!monopoly`: the development cards other than the knight. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "engine/rules/sea.h"

/* The piece that the next words name, which are then skipped, or NULL. */
static const struct move_rule *read_link(struct context *ctx, const char **args)
{
	const char *fillers = narrator_find(&ctx->narrator, "words.before_link");
	const struct move_rule *named = NULL;

	skip_words(args, fillers);
	if (skip_phrase(args, move_name(&move_ship)))
		named = &move_ship;
	else if (skip_phrase(args, move_name(&move_road)))
		named = &move_road;
	skip_words(args, fillers);
	return named;
}

/* Reads "[road|ship] EDGE". Without either word, a ship goes only where no road can. */
static bool place_free_link(struct context *ctx, const char **args)
{
	const struct game *g = &ctx->table->game;
	bool has_ships = ruleset_has_move(g->rules, &move_ship);
	const struct move_rule *named = has_ships ? read_link(ctx, args) : &move_road;
	struct move m = move_of(named ? named : &move_road, ctx->seat);

	if (!read_edge(ctx, cut_edge(ctx, args), &m))
		return false;
	struct move ship = m;

	ship.rule = &move_ship;
	if (!named && game_check(g, &m).why && !game_check(g, &ship).why)
		return play(ctx, ship);
	return play(ctx, !named && wet_sides(g, m.edge) == 2 ? ship : m);
}

bool place_free_links(struct context *ctx, const char *args)
{
	const struct board *board = &ctx->table->game.board, before = *board;

	while (!text_is_blank(args) && ctx->table->phase == PHASE_PLAYING) {
		/* If the next edge were refused, fog that has been seen through would come back. */
		if (memcmp(board->hexes, before.hexes, sizeof before.hexes) != 0) {
			say(&ctx->narrator, ctx->public, "roads.after_fog");
			break;
		}
		/* A further edge must not turn into a road that is paid for. */
		if (game_duty(&ctx->table->game, ctx->seat) != &duty_free_road)
			return refuse(ctx, "roads.too_many");
		if (!place_free_link(ctx, &args))
			return false;
	}
	return true;
}

static bool run_roads(struct context *ctx, const char *args)
{
	return play(ctx, move_of(&move_roads, ctx->seat)) && place_free_links(ctx, args);
}

const struct command command_roads = {
	.name = "roads",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_roads,
	.move = &move_roads,
};

static bool run_plenty(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_plenty, ctx->seat);
	struct typed_cards typed;

	if (!is_time_for(ctx, m.rule) || !read_cards(ctx, args, &typed))
		return false;
	m.get = typed.cards;
	if (game_check(&ctx->table->game, &m).why == &why_wrong_plenty)
		expect_answer(ctx, ctx->seat, "cards", "plenty {}");
	return play(ctx, m);
}

static const char *spell_plenty(const struct narrator *n, const struct move *m)
{
	return spell_cards(n, &m->get);
}

const struct command command_plenty = {
	.name = "plenty",
	.answer = "cards",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_plenty,
	.move = &move_plenty,
	.spell = spell_plenty,
};

static bool run_monopoly(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_monopoly, ctx->seat);
	int kind;

	if (!is_time_for(ctx, m.rule) || !read_kind(ctx, args, &kind))
		return false;
	m.kind = kind;
	return play(ctx, m);
}

static const char *spell_monopoly(const struct narrator *n, const struct move *m)
{
	return n->rules->kinds[m->kind];
}

const struct command command_monopoly = {
	.name = "monopoly",
	.answer = "cards",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_monopoly,
	.move = &move_monopoly,
	.spell = spell_monopoly,
};
