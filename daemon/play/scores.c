#include "daemon/play/scores.h"

#include "daemon/play/ladder.h"
#include "daemon/table/results.h"
#include "storage/games.h"

enum { FIRST_RATING = 1000 };
/* Two people's games are rated only so often. The span is under a week, for groups that meet
 * weekly. */
enum { MOST_MEETINGS = 5, MEETING_DAYS = 6 };

static const int computer_ratings[LEVELS] = {
	[LEVEL_RANDOM] = 400, [LEVEL_EASY] = 850,    [LEVEL_NORMAL] = 1000,
	[LEVEL_HARD] = 1150,  [LEVEL_EXPERT] = 1250,
};

/* It borrows `user` and `name`. */
static struct score score_of(const struct context *ctx, const struct scoreboard *board,
                             const char *user, const char *name)
{
	struct score stored, score = { (char *)user, (char *)name, .rating = FIRST_RATING };

	if (store_score(ctx->env->store, board, user, &stored))
		score = (struct score){ score.user, score.name, stored.games, stored.wins,
			                stored.rating };
	score_clear(&stored);
	return score;
}

static unsigned met_often(const struct context *ctx, const struct results *results, int seat)
{
	int64_t since = ctx->now - MEETING_DAYS * (G_TIME_SPAN_DAY / 1000);
	unsigned others = 0;

	for (int other = 0; other < results->count; other++) {
		if (other != seat && *results->seats[other].user &&
		    store_count_meetings(ctx->env->store, ctx->env->platform, ctx->home,
		                         results->seats[seat].user, results->seats[other].user,
		                         since) >= MOST_MEETINGS)
			others |= seat_bit(other);
	}
	return others;
}

static void add_game(struct context *ctx, const struct scoreboard *board, const char *user,
                     const char *name, bool won, int rating_change)
{
	struct score score = score_of(ctx, board, user, name);

	score.games++;
	score.wins += won;
	score.rating += rating_change;
	store_set_score(ctx->env->store, board, &score);
}

static void enter_on_board(struct context *ctx, const struct scoreboard *board,
                           struct results *results, int winner)
{
	const struct seat *seats = ctx->table->roster.seats;

	for (int seat = 0; seat < results->count; seat++) {
		struct result *r = &results->seats[seat];

		r->rating = *r->user ? score_of(ctx, board, r->user, r->name).rating
		                     : computer_ratings[seats[seat].level];
	}
	for (int seat = 0; seat < results->count; seat++) {
		const struct result *r = &results->seats[seat];

		if (*r->user && r->counts)
			add_game(ctx, board, r->user, r->name, seat == winner && r->stayed,
			         ctx->table->counting == COUNTS_RATED ? rating_change(results, seat)
			                                              : 0);
	}
	if (winner != NO_SEAT && seats[winner].handed_over && seat_is_person(&seats[winner]))
		add_game(ctx, board, seats[winner].user, seats[winner].name, true, 0);
}

void enter_scores(struct context *ctx, int winner)
{
	struct results results = table_results(ctx->table, winner);
	struct scoreboard board = main_board(ctx);

	if (ctx->table->tutorial.on || ctx->table->counting == COUNTS_NOT)
		return;
	for (int seat = 0; seat < results.count; seat++)
		results.seats[seat].met_often =
			*results.seats[seat].user ? met_often(ctx, &results, seat) : 0;
	board.with_computers = results.with_computers;
	enter_on_board(ctx, &board, &results, winner);
	board.rules = ctx->table->options.rules->name;
	enter_on_board(ctx, &board, &results, winner);
}

/* Returns whether the sender had a score there under another name. */
static bool rename_on_board(struct context *ctx, const struct scoreboard *board, const char *name)
{
	struct score score;
	bool is_stale = store_score(ctx->env->store, board, ctx->line->user, &score) &&
	                !g_str_equal(score.name, name);

	if (is_stale) {
		g_free(score.name);
		score.name = g_strdup(name);
		store_set_score(ctx->env->store, board, &score);
	}
	score_clear(&score);
	return is_stale;
}

void rename_scores(struct context *ctx)
{
	char name[NAME_BYTES];

	name_clean(name, ctx->line->name ? ctx->line->name : "");
	for (int with_computers = 0; with_computers < 2 && *name; with_computers++) {
		struct scoreboard board = main_board(ctx);

		board.with_computers = with_computers;
		if (!rename_on_board(ctx, &board, name))
			continue;
		for (const struct ruleset *const *rules = ctx->env->rulesets; *rules; rules++) {
			board.rules = (*rules)->name;
			rename_on_board(ctx, &board, name);
		}
	}
}
