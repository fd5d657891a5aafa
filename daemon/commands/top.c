/* `!top`: the best players on the channel's ladder. */
#include "daemon/commands/top.h"

#include "daemon/commands/shared.h"
#include "daemon/text/word_lists.h"

enum { TOP = 10 };

void tell_rating(struct context *ctx, const char *key, const struct score *score, int place,
                 const char *rules)
{
	reply(ctx, key, NUMBER("place", place),
	      USER_NAME("player", score->user, stranger_name(&ctx->narrator, score->name)),
	      NUMBER("games", score->games), NUMBER("wins", score->wins),
	      NUMBER("rating", score->rating),
	      TEXT("game", *rules ? noun(&ctx->narrator, "game", rules) : ""));
}

int tell_best(struct context *ctx, struct scoreboard board)
{
	int rows = 0;

	for (int with_computers = 0; with_computers < 2; with_computers++) {
		board.with_computers = with_computers;
		g_autoptr(GArray) best = store_best_scores(ctx->env->store, &board, TOP);

		if (best->len > 0)
			reply(ctx, with_computers ? "top.with_computers" : "top.among_people");
		for (guint i = 0; i < best->len; i++)
			tell_rating(ctx, "top.row", &g_array_index(best, struct score, i), i + 1,
			            "");
		rows += best->len;
	}
	return rows;
}

bool read_board_rules(struct context *ctx, const char *args, struct scoreboard *board)
{
	struct list *known = list_new(&ctx->narrator);

	skip_words(&args, narrator_find(&ctx->narrator, "words.around_games"));
	if (text_is_blank(args))
		return true;
	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
		if (skip_phrase(&args, (*rules)->name)) {
			board->rules = (*rules)->name;
			return true;
		}
		list_add(known, "option.word", TEXT("word", (*rules)->name));
	}
	return refuse(ctx, "top.unknown_rules", PHRASE("games", list_or(known)));
}

static void tell_heading(struct context *ctx, const struct scoreboard *board)
{
	const struct narrator *n = &ctx->narrator;
	struct list *parts = list_new(n);

	if (*board->ladder.name)
		list_add(parts, "top.heading.ladder", QUOTED("ladder", board->ladder.name));
	if (board->season > 1)
		list_add(parts, "top.heading.season", NUMBER("season", board->season));
	if (*board->rules)
		list_add(parts, "as_is", TEXT("it", noun(n, "game", board->rules)));
	if (list_length(parts) > 0)
		reply(ctx, "as_is", PHRASE("it", list_dots(parts)));
}

/* The first release kept a thread's scores apart from its channel's. */
static int tell_threads_own_scores(struct context *ctx)
{
	struct scoreboard board = { { ctx->env->platform, ctx->channel, "" }, 1, "" };

	if (!ctx->parent || !store_has_ladder(ctx->env->store, &board.ladder))
		return 0;
	reply(ctx, "top.of_thread");
	return tell_best(ctx, board);
}

static bool run_top(struct context *ctx, const char *args)
{
	struct scoreboard board = main_board(ctx);

	if (!read_board_rules(ctx, args, &board))
		return false;
	tell_heading(ctx, &board);
	int rows = tell_best(ctx, board);

	if (!*board.rules)
		rows += tell_threads_own_scores(ctx);
	if (rows == 0)
		reply(ctx, "top.empty");
	return true;
}

const struct command command_top = {
	.name = "top",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_top,
};
