/* `!season`: closes the ladder's standings and begins anew, or looks up a past season. */
#include "daemon/commands/shared.h"
#include "daemon/commands/top.h"
#include "daemon/text/word_lists.h"

enum { SEASONS_LISTED = 15 };

/* The best among people, or with computers if all games had some. NULL if nobody has a score. */
static struct post *leader_on(struct context *ctx, struct scoreboard board)
{
	for (int with_computers = 0; with_computers < 2; with_computers++) {
		board.with_computers = with_computers;
		g_autoptr(GArray) best = store_best_scores(ctx->env->store, &board, 1);
		const struct score *score = (struct score *)best->data;

		if (best->len > 0)
			return phrase(&ctx->narrator, "season.leader",
			              USER_NAME("player", score->user,
			                        stranger_name(&ctx->narrator, score->name)),
			              NUMBER("rating", score->rating), NUMBER("wins", score->wins),
			              NUMBER("games", score->games));
	}
	return NULL;
}

static void tell_winners_by_rules(struct context *ctx, struct scoreboard board)
{
	const struct narrator *n = &ctx->narrator;
	struct list *winners = list_new(n);

	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
		board.rules = (*rules)->name;
		struct post *leader = leader_on(ctx, board);

		if (leader)
			list_add(winners, "season.in_rules", PHRASE("leader", leader),
			         TEXT("game", noun(n, "game", board.rules)));
	}
	if (list_length(winners) > 1)
		say_line(n, ctx->public, "as_is", PHRASE("it", list_dots(winners)));
}

static bool may_change_season(struct context *ctx)
{
	if (!ctx->line->channel || !ctx->line->moderator)
		return refuse(ctx, "season.moderators_only");
	return role_on_ladder(ctx) != LADDER_GUEST ||
	       refuse(ctx, "ladder.keepers_only", QUOTED("ladder", named_ladder(ctx).name));
}

static bool close_season(struct context *ctx, struct scoreboard board)
{
	struct post *winner = leader_on(ctx, board);

	if (!winner)
		return refuse(ctx, "season.empty", NUMBER("season", board.season));
	say_line(&ctx->narrator, ctx->public, "season.closed", NUMBER("season", board.season),
	         PHRASE("leader", winner));
	tell_winners_by_rules(ctx, board);
	store_set_season(ctx->env->store, &board.ladder, board.season + 1);
	say_line(&ctx->narrator, ctx->public, "season.begins", NUMBER("season", board.season + 1),
	         NUMBER("last", board.season));
	return true;
}

static bool reopen_season(struct context *ctx, struct scoreboard board)
{
	if (board.season == 1 || leader_on(ctx, board))
		return refuse(ctx, "season.cannot_reopen");
	store_set_season(ctx->env->store, &board.ladder, board.season - 1);
	say_line(&ctx->narrator, ctx->public, "season.reopened",
	         NUMBER("season", board.season - 1));
	return true;
}

static bool list_seasons(struct context *ctx, struct scoreboard board)
{
	int present = board.season;

	reply(ctx, "season.present", NUMBER("season", present));
	while (--board.season >= MAX(present - SEASONS_LISTED, 1)) {
		struct post *winner = leader_on(ctx, board);

		if (winner)
			reply(ctx, "season.row", NUMBER("season", board.season),
			      PHRASE("leader", winner));
	}
	return true;
}

static bool show_season(struct context *ctx, struct scoreboard board, const char *args)
{
	struct token number = token_next_solid(&args);

	if (number.type != TOKEN_NUMBER)
		return refuse_usage(ctx);
	if (number.number < 1 || number.number > board.season)
		return refuse(ctx, "season.unknown", NUMBER("season", board.season));
	board.season = number.number;
	if (!read_board_rules(ctx, args, &board))
		return false;
	reply(ctx, "top.heading.season", NUMBER("season", board.season));
	if (tell_best(ctx, board) == 0)
		reply(ctx, "season.no_scores");
	return true;
}

static bool is_just(const struct context *ctx, const char *args, const char *key)
{
	return skip_listed(ctx->narrator.rules, &args, key) && text_is_blank(args);
}

static bool run_season(struct context *ctx, const char *args)
{
	struct scoreboard board = main_board(ctx);

	if (text_is_blank(args) || is_just(ctx, args, "words.season.close"))
		return may_change_season(ctx) && close_season(ctx, board);
	if (is_just(ctx, args, "words.season.reopen"))
		return may_change_season(ctx) && reopen_season(ctx, board);
	if (is_just(ctx, args, "words.season.list"))
		return list_seasons(ctx, board);
	return show_season(ctx, board, args);
}

const struct command command_season = {
	.name = "season",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_CHANNEL,
	.run = run_season,
};
