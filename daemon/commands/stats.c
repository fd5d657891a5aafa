/* `!stats` and `!top`: a channel's scores. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/parse/players.h"
#include "storage/scores.h"

enum { TOP = 10 };

static struct scoreboard board_of(const struct context *ctx, bool with_computers)
{
	return (struct scoreboard){ ctx->env->platform, ctx->home, with_computers };
}

static void tell_score(struct context *ctx, const char *key, const struct score *score, int place)
{
	reply(ctx, key, NUMBER("place", place),
	      USER_NAME("player", score->user, stranger_name(&ctx->narrator, score->name)),
	      NUMBER("games", score->games), NUMBER("wins", score->wins),
	      NUMBER("rating", score->rating));
}

/* The account that `text` fits best, or NULL once it has refused. The context owns it. */
static const char *read_account(struct context *ctx, const char *text)
{
	const struct environment *env = ctx->env;
	g_autoptr(GArray) scores = store_scores_named(env->store, env->platform, ctx->home, text);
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

static bool run_stats(struct context *ctx, const char *args)
{
	const char *user = args[strspn(args, ".!? ")] ? read_account(ctx, args) : ctx->line->user;
	int found = 0;

	for (int kind = 0; kind < 2 && user; kind++) {
		struct scoreboard board = board_of(ctx, kind);
		struct score score;

		if (store_score(ctx->env->store, &board, user, &score)) {
			tell_score(ctx, kind ? "stats.with_computers" : "stats.among_people",
			           &score, store_place(ctx->env->store, &board, &score));
			found++;
		}
		score_clear(&score);
	}
	if (user && found == 0)
		reply(ctx, g_str_equal(user, ctx->line->user) ? "stats.none_yet" : "stats.unknown");
	return user != NULL;
}

const struct command command_stats = {
	.name = "stats",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_stats,
};

static bool run_top(struct context *ctx, const char *args)
{
	guint rows = 0;

	for (int kind = 0; kind < 2; kind++) {
		struct scoreboard board = board_of(ctx, kind);
		g_autoptr(GArray) best = store_best_scores(ctx->env->store, &board, TOP);

		if (best->len > 0)
			reply(ctx, kind ? "top.with_computers" : "top.among_people");
		for (guint i = 0; i < best->len; i++)
			tell_score(ctx, "top.row", &g_array_index(best, struct score, i), i + 1);
		rows += best->len;
	}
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
