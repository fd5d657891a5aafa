/* `!roads`, `!plenty` and `!monopoly`: the development cards other than the knight. */
#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"

/* Cuts off the next edge's words: up to and including its second number. */
static const char *next_edge(struct context *ctx, const char **args)
{
	const char *start = *args;

	for (int numbers = 0; numbers < 2 && !text_is_blank(*args);)
		numbers += token_next_solid(args).type == TOKEN_NUMBER;
	return arena_own(&ctx->narrator, g_strndup(start, *args - start));
}

static bool run_roads(struct context *ctx, const char *args)
{
	if (!play(ctx, move_of(&move_roads, ctx->seat)))
		return false;
	while (!text_is_blank(args) && ctx->table->phase == PHASE_PLAYING) {
		struct move road = move_of(&move_road, ctx->seat);

		/* A further edge must not turn into a road that is paid for. */
		if (game_duty(&ctx->table->game, ctx->seat) != &duty_free_road)
			return refuse(ctx, "roads.too_many");
		if (!read_edge(ctx, next_edge(ctx, &args), &road) || !play(ctx, road))
			return false;
	}
	return true;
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
