#include "daemon/play/scores.h"

#include "daemon/table/results.h"
#include "storage/games.h"
#include "storage/scores.h"

enum { FIRST_RATING = 1000 };
/* Two people's games are rated only so often. The span is under a week, for groups that meet
 * weekly. */
enum { MOST_MEETINGS = 5, MEETING_DAYS = 6 };

static const int computer_ratings[LEVELS] = {
	[LEVEL_RANDOM] = 400,
	[LEVEL_EASY] = 850,
	[LEVEL_NORMAL] = 1000,
	[LEVEL_HARD] = 1150,
};

static struct scoreboard board_for(const struct context *ctx, bool with_computers)
{
	return (struct scoreboard){ ctx->env->platform, ctx->home, with_computers };
}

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

void enter_scores(struct context *ctx, int winner)
{
	const struct seat *seats = ctx->table->roster.seats;
	struct results results = table_results(ctx->table, winner);
	struct scoreboard board = board_for(ctx, results.with_computers);

	if (ctx->table->tutorial.on)
		return;
	for (int seat = 0; seat < results.count; seat++) {
		struct result *r = &results.seats[seat];

		r->rating = *r->user ? score_of(ctx, &board, r->user, r->name).rating
		                     : computer_ratings[seats[seat].level];
		r->met_often = *r->user ? met_often(ctx, &results, seat) : 0;
	}
	for (int seat = 0; seat < results.count; seat++) {
		const struct result *r = &results.seats[seat];

		if (*r->user && r->counts)
			add_game(ctx, &board, r->user, r->name, seat == winner && r->stayed,
			         rating_change(&results, seat));
	}
	if (winner != NO_SEAT && seats[winner].handed_over && seat_is_person(&seats[winner]))
		add_game(ctx, &board, seats[winner].user, seats[winner].name, true, 0);
}

void rename_scores(struct context *ctx)
{
	char name[NAME_BYTES];

	name_clean(name, ctx->line->name ? ctx->line->name : "");
	for (int with_computers = 0; with_computers < 2 && *name; with_computers++) {
		struct scoreboard board = board_for(ctx, with_computers);
		struct score score;

		if (store_score(ctx->env->store, &board, ctx->line->user, &score) &&
		    !g_str_equal(score.name, name)) {
			g_free(score.name);
			score.name = g_strdup(name);
			store_set_score(ctx->env->store, &board, &score);
		}
		score_clear(&score);
	}
}
