#include "daemon/table/results.h"

#include <limits.h>
#include <math.h>

/* Elo's constants: the most that one game can move a rating, and the gap that means odds of 10:1.
 */
enum { STAKE = 32, SPREAD = 400 };
enum { FEWEST_RATED_ROUNDS = 6 };

static struct result result_of(const struct seat *seat)
{
	return (struct result){
		.user = seat->handed_over ? seat->first_user : seat->user,
		.name = seat->handed_over ? seat->first_name : seat->name,
		.counts = !seat->unasked,
		.stayed = !seat->handed_over && seat->presence == PRESENT,
		.quit = seat->resigned || (!seat->handed_over && seat->presence == AWAY),
		.tried = !seat->yet_to_build,
	};
}

/* The winner comes first, the others by their points, and those who quit come last. */
static int merit(const struct table *t, const struct results *results, int seat, int winner)
{
	if (results->seats[seat].quit)
		return -1;
	return seat == winner ? INT_MAX : game_half_points(&t->game, seat);
}

int table_winner(const struct table *t)
{
	unsigned left = 0;

	if (t->game.winner != NO_SEAT)
		return t->game.winner;
	for (int seat = 0; seat < t->roster.count; seat++)
		left |= t->roster.seats[seat].resigned ? 0 : seat_bit(seat);
	return __builtin_popcount(left) == 1 ? g_bit_nth_lsf(left, -1) : NO_SEAT;
}

struct results table_results(const struct table *t, int winner)
{
	const struct game *g = &t->game;
	struct results results = {
		.count = t->roster.count,
		.very_short =
			g->turn_number <= (FEWEST_RATED_ROUNDS - 1) * game_turns_in_a_round(g) ||
			2 * game_points_to_win(g) <= g->rules->points,
	};

	for (int seat = 0; seat < results.count; seat++) {
		results.seats[seat] = result_of(&t->roster.seats[seat]);
		results.with_computers |= !*results.seats[seat].user;
	}
	for (int seat = 0; seat < results.count; seat++) {
		results.seats[seat].place = 1;
		for (int other = 0; other < results.count; other++)
			results.seats[seat].place += merit(t, &results, other, winner) >
			                             merit(t, &results, seat, winner);
	}
	return results;
}

/* What `own` gains from, or loses to, `other`: the outcome less what their ratings predicted. */
static double surprise(const struct result *own, const struct result *other)
{
	double expected = 1 / (1 + pow(10, (double)(other->rating - own->rating) / SPREAD));
	double outcome = own->place == other->place ? 0.5 : own->place < other->place;

	return outcome - expected;
}

static double change_against(const struct results *results, int seat, int other)
{
	const struct result *own = &results->seats[seat], *theirs = &results->seats[other];
	double change = surprise(own, theirs);
	bool is_rated = !results->very_short && !(own->met_often & seat_bit(other));

	if (!theirs->counts)
		return 0;
	if (change > 0)
		return is_rated && own->stayed && theirs->tried ? change : 0;
	return is_rated || own->quit ? change : 0;
}

int rating_change(const struct results *results, int seat)
{
	double sum = 0;

	for (int other = 0; other < results->count; other++) {
		if (other != seat)
			sum += change_against(results, seat, other);
	}
	return lround(STAKE * sum / (results->count - 1));
}
