/* `!stats`: one player's scores on the channel's ladder, and figures of their last games. */
#include <string.h>

#include "daemon/commands/recent_games.h"
#include "daemon/commands/shared.h"
#include "daemon/commands/top.h"
#include "daemon/parse/players.h"

/* The account that `text` fits best, or NULL once it has refused. The context owns it. */
static const char *read_account(struct context *ctx, const char *text)
{
	struct scoreboard board = main_board(ctx);
	g_autoptr(GArray) scores = store_scores_named(ctx->env->store, &board, text);
	unsigned seats = ctx->table ? match_player(&ctx->table->roster, text) : 0;
	const char *user = NULL;
	bool unclear = false;
	int best = 0;

	for (guint i = 0; i < scores->len; i++) {
		const struct score *score = &g_array_index(scores, struct score, i);
		int fit = name_fit(text, score->user, score->name);

		if (fit > 0 && fit == best && !g_str_equal(user, score->user))
			unclear = true;
		if (fit > best) {
			best = fit;
			user = arena_own(&ctx->narrator, g_strdup(score->user));
			unclear = false;
		}
	}
	const struct seat *seated = __builtin_popcount(seats) == 1
	                                    ? &ctx->table->roster.seats[g_bit_nth_lsf(seats, -1)]
	                                    : NULL;

	/* Someone who is here, and has no score yet, is not taken for another whose name begins
	 * alike. */
	if (seated && (!user || unclear || name_fit(text, seated->user, seated->name) > best))
		return seated->user;
	if (ctx->line->name && name_fit(text, ctx->line->user, ctx->line->name) > best)
		return ctx->line->user;
	if (!user || unclear)
		refuse(ctx, unclear ? "stats.unclear" : "stats.unknown");
	return unclear ? NULL : user;
}

/* Returns how many games the score has. It tells none that has `known` games. */
static int tell_on_board(struct context *ctx, const struct scoreboard *board, const char *user,
                         const char *key, int known)
{
	struct score score;

	if (store_score(ctx->env->store, board, user, &score) && score.games != known)
		tell_rating(ctx, key, &score, store_place(ctx->env->store, board, &score),
		            board->rules);
	score_clear(&score);
	return score.games;
}

/* Someone who has played only one rule set needs no second line for it. */
static int tell_scores(struct context *ctx, const char *user, bool with_computers)
{
	struct scoreboard board = main_board(ctx);

	board.with_computers = with_computers;
	int games =
		tell_on_board(ctx, &board, user,
	                      with_computers ? "stats.with_computers" : "stats.among_people", 0);

	for (const struct ruleset *const *rules = ctx->env->rulesets; *rules && games; rules++) {
		board.rules = (*rules)->name;
		tell_on_board(ctx, &board, user, "stats.in_rules", games);
	}
	return games;
}

static bool run_stats(struct context *ctx, const char *args)
{
	const char *user = args[strspn(args, ".!? ")] ? read_account(ctx, args) : ctx->line->user;
	int found = 0;

	for (int with_computers = 0; with_computers < 2 && user; with_computers++)
		found += tell_scores(ctx, user, with_computers);
	if (user && found == 0)
		reply(ctx, g_str_equal(user, ctx->line->user) ? "stats.none_yet" : "stats.unknown");
	else if (user && !ctx->is_trial)
		tell_recent_games(ctx, user);
	return user != NULL;
}

const struct command command_stats = {
	.name = "stats",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_stats,
};
