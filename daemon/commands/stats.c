/* `!stats` and `!top`: a channel's scores. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/parse/players.h"
#include "storage/channels.h"

enum { TOP = 10 };

/* Games among people come first, and then those with computers. */
struct scoreboards {
	GArray *of[2];
};

static struct scoreboards scoreboards_of(const struct context *ctx)
{
	const struct environment *env = ctx->env;

	return (struct scoreboards){ { store_scores(env->store, env->platform, ctx->channel, false),
		                       store_scores(env->store, env->platform, ctx->channel,
		                                    true) } };
}

static void scoreboards_clear(struct scoreboards *boards)
{
	g_array_unref(boards->of[0]);
	g_array_unref(boards->of[1]);
}

static void tell_score(struct context *ctx, const char *key, const GArray *board, guint place)
{
	const struct score *score = &g_array_index(board, struct score, place);

	reply(ctx, key, NUMBER("place", place + 1),
	      QUOTED("player", stranger_name(&ctx->narrator, score->name)),
	      NUMBER("games", score->games), NUMBER("wins", score->wins),
	      NUMBER("rating", score->rating));
}

/* The account that `text` fits best, or NULL once it has refused. The boards own it. */
static const char *read_account(struct context *ctx, const struct scoreboards *boards,
                                const char *text)
{
	unsigned seats = ctx->table ? match_player(&ctx->table->roster, text) : 0;
	const char *user = NULL;
	bool unclear = false;
	int best = 0;

	for (int kind = 0; kind < 2; kind++) {
		for (guint i = 0; i < boards->of[kind]->len; i++) {
			const struct score *score =
				&g_array_index(boards->of[kind], struct score, i);
			int fit = name_fit(text, score->user, score->name);

			if (fit > 0 && fit == best && !g_str_equal(user, score->user))
				unclear = true;
			if (fit > best) {
				best = fit;
				user = score->user;
				unclear = false;
			}
		}
	}
	if ((!user || unclear) && __builtin_popcount(seats) == 1)
		return ctx->table->roster.seats[g_bit_nth_lsf(seats, -1)].user;
	if (!user || unclear)
		refuse(ctx, unclear ? "stats.unclear" : "stats.unknown");
	return unclear ? NULL : user;
}

static bool run_stats(struct context *ctx, const char *args)
{
	struct scoreboards boards = scoreboards_of(ctx);
	const char *user =
		args[strspn(args, ".!? ")] ? read_account(ctx, &boards, args) : ctx->line->user;
	int found = 0;

	for (int kind = 0; kind < 2 && user; kind++) {
		for (guint i = 0; i < boards.of[kind]->len; i++) {
			if (!g_str_equal(g_array_index(boards.of[kind], struct score, i).user,
			                 user))
				continue;
			tell_score(ctx, kind ? "stats.with_computers" : "stats.among_people",
			           boards.of[kind], i);
			found++;
		}
	}
	if (user && found == 0)
		reply(ctx, g_str_equal(user, ctx->line->user) ? "stats.none_yet" : "stats.unknown");
	scoreboards_clear(&boards);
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
	struct scoreboards boards = scoreboards_of(ctx);

	if (boards.of[0]->len + boards.of[1]->len == 0)
		reply(ctx, "top.empty");
	for (int kind = 0; kind < 2; kind++) {
		if (boards.of[kind]->len > 0)
			reply(ctx, kind ? "top.with_computers" : "top.among_people");
		for (guint i = 0; i < MIN(boards.of[kind]->len, TOP); i++)
			tell_score(ctx, "top.row", boards.of[kind], i);
	}
	scoreboards_clear(&boards);
	return true;
}

const struct command command_top = {
	.name = "top",
	.group = GROUP_CHANNEL,
	.needs = NEEDS_CHANNEL,
	.run = run_top,
};
