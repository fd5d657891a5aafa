#include "daemon/play/scores.h"

#include <math.h>

#include "storage/scores.h"

/* Elo's system, with the winner beating each of the others for a share of the stake. */
enum { FIRST_RATING = 1000, STAKE = 32, SPREAD = 400 };

static const int computer_ratings[LEVELS] = {
	[LEVEL_RANDOM] = 400,
	[LEVEL_EASY] = 850,
	[LEVEL_NORMAL] = 1000,
	[LEVEL_HARD] = 1150,
};

static struct score score_of(struct store *store, const struct scoreboard *board, struct seat *seat)
{
	struct score score;

	if (!store_score(store, board, seat->user, &score))
		score.rating = seat->user[0] ? FIRST_RATING : computer_ratings[seat->level];
	score_clear(&score);
	score.user = seat->user;
	score.name = seat->name;
	return score;
}

void enter_scores(struct context *ctx)
{
	const struct environment *env = ctx->env;
	struct roster *roster = &ctx->table->roster;
	struct score scores[MAX_SEATS] = { 0 }, *winner = &scores[ctx->table->game.winner];
	bool with_computers = roster_people(roster) != seat_bit(roster->count) - 1;
	struct scoreboard board = { env->platform, ctx->channel, with_computers };
	int gain = 0;

	for (int seat = 0; seat < roster->count; seat++)
		scores[seat] = score_of(env->store, &board, &roster->seats[seat]);
	for (struct score *loser = scores; loser < scores + roster->count; loser++) {
		double surprise =
			1 / (1 + pow(10, (double)(winner->rating - loser->rating) / SPREAD));
		int loss = loser == winner ? 0 : lround(STAKE * surprise / (roster->count - 1));

		loser->rating -= loss;
		loser->games++;
		gain += loss;
	}
	winner->rating += gain;
	winner->wins++;
	for (int seat = 0; seat < roster->count; seat++) {
		if (scores[seat].user[0])
			store_set_score(env->store, &board, &scores[seat]);
	}
}
