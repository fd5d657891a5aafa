#include "daemon/commands/recent_games.h"

#include <math.h>

#include "daemon/play/recap.h"
#include "daemon/play/tables.h"
#include "daemon/table/results.h"
#include "storage/games.h"

enum { RECENT_GAMES = 5 };

struct totals {
	int games, record_lines, half_points;
	struct card_flow cards;
};

/* As with ratings, a seat counts for whoever began the game in it. */
static int first_seat_of(const struct table *t, const char *user)
{
	struct results results = table_results(t, table_winner(t));

	for (int seat = 0; seat < results.count; seat++) {
		if (g_str_equal(results.seats[seat].user, user))
			return seat;
	}
	return NO_SEAT;
}

static void add_cards(struct card_flow *sum, const struct card_flow *more)
{
	sum->produced += more->produced;
	sum->blocked += more->blocked;
	sum->stole += more->stole;
	sum->robbed += more->robbed;
	sum->discarded += more->discarded;
	sum->traded += more->traded;
	sum->paid += more->paid;
	sum->due += more->due;
}

static void add_game(struct context *ctx, const struct table *t, int seat, struct totals *totals)
{
	struct replay *r = replay_of_game(ctx, t->id);
	struct tally tally = { 0 };

	while (tally_step(&tally, r))
		;
	totals->record_lines += t->lines;
	if (!r->broken && r->game.winner != NO_SEAT) {
		totals->games++;
		totals->half_points += game_half_points(&r->game, seat);
		add_cards(&totals->cards, &tally.cards[seat]);
	}
	replay_free(r);
}

static int average(const struct totals *totals, int sum)
{
	return (int)lround((double)sum / totals->games);
}

static void tell_totals(struct context *ctx, const struct totals *totals)
{
	const struct narrator *n = &ctx->narrator;
	const struct card_flow *cards = &totals->cards;

	reply(ctx, totals->games == 1 ? "stats.last_game" : "stats.last_games",
	      NUMBER("count", totals->games),
	      PHRASE("figures",
	             phrase(n, "stats.figures",
	                    TEXT("points", points_text(n, average(totals, totals->half_points))),
	                    NUMBER("produced", average(totals, cards->produced)),
	                    NUMBER("blocked", average(totals, cards->blocked)),
	                    NUMBER("stole", average(totals, cards->stole)),
	                    NUMBER("robbed", average(totals, cards->robbed)),
	                    NUMBER("discarded", average(totals, cards->discarded)),
	                    NUMBER("traded", average(totals, cards->traded)),
	                    TEXT("luck", arena_own(n, signed_words(average(
							      totals, cards_of_luck(cards))))))));
}

void tell_recent_games(struct context *ctx, const char *user)
{
	g_autoptr(GArray) games = store_won_games_with(ctx->env->store, ctx->env->platform,
	                                               ctx->home, user, RECENT_GAMES);
	struct totals totals = { 0 };

	for (guint i = 0; i < games->len; i++) {
		const struct table *t = peek_at_table(ctx, g_array_index(games, int64_t, i));

		if (!table_has_game(t) || t->tutorial.on || t->game.winner == NO_SEAT)
			continue;
		int seat = first_seat_of(t, user);

		if (seat == NO_SEAT)
			continue;
		if (totals.record_lines + t->lines > MOST_REPLAYED_LINES)
			break;
		add_game(ctx, t, seat, &totals);
	}
	if (totals.games > 0)
		tell_totals(ctx, &totals);
}
