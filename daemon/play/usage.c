#include "daemon/play/usage.h"

#include "daemon/play/questions.h"
#include "daemon/text/tokens.h"

static bool example_fits_any_position(const struct command *c)
{
	return c->needs == NEEDS_NOTHING || c->needs == NEEDS_MODERATOR ||
	       c->needs == NEEDS_LOBBY || (c->group == GROUP_LOOKING && c->needs != NEEDS_GAME);
}

const char *legal_example(struct context *ctx, const struct command *c)
{
	if (example_fits_any_position(c))
		return command_example(&ctx->narrator, c);
	if (!c->spell || ctx->seat == NO_SEAT || !table_is_running(ctx->table))
		return NULL;
	bool is_private = !ctx->line->channel || ctx->line->private_reply;
	const struct narrator *n = is_private ? narrator_of(ctx, ctx->seat) : &ctx->narrator;
	const struct moves *choices = choices_of(n, ctx->seat, c->move);

	return choices->count > 0 ? g_strchomp(arena_own(n, g_strdup(c->spell(n, choices->items))))
	                          : NULL;
}

/* A name in an example is one of this table's. */
static const char *shape_of(struct context *ctx, const struct command *c)
{
	const struct narrator *n = &ctx->narrator;

	if (g_strcmp0(c->answer, "player") != 0)
		return command_example(n, c);
	return player_word(n, ctx->seat == 0 ? n->roster->count - 1 : 0);
}

bool refuse_usage(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	const struct command *c = ctx->command;
	const char *arguments = command_arguments(n, c);

	if (!arguments)
		return refuse(ctx, version_of(n, "usage.bare", c->name), TEXT("command", c->name));
	const char *example = legal_example(ctx, c);

	if (c->answer)
		expect_answer(ctx, NO_SEAT, c->answer,
		              arena_own(n, g_strconcat(c->name, " {}", NULL)));
	return refuse(ctx, example ? "usage.arguments" : "usage.shape", TEXT("command", c->name),
	              TEXT("usage", arguments),
	              TEXT("example", example ? example : shape_of(ctx, c)));
}
