/*
 * A local search. It starts from shuffled rounds, and lets a player who repeats something change
 * seats with another. A change for the worse is kept now and then, to get out of dead ends.
 */
#include "daemon/tournament/seating.h"

#include <glib.h>

enum {
	MOST_SWAPS = 80000
}; /* for each aim; only a field that must repeat something uses them all */

enum aim { MEETINGS, PLACES, AIMS };

/* A swap that adds one repeat is kept once in so many times. */
static const int odds_against[AIMS] = { [MEETINGS] = 16, [PLACES] = 300 };

struct search {
	struct seating seating;
	struct encounters all; /* the past ones and those of `seating` */
	int repeats[AIMS]; /* pairs of like encounters, of which one at least is in `seating` */
	uint8_t table_of[MOST_ENTRANTS]; /* by index into a round's order */
	GRand *random;
};

void encounters_add(struct encounters *past, const int players[], int count)
{
	for (int place = 0; place < count; place++) {
		if (players[place] < 0)
			continue;
		past->placed[players[place]][place]++;
		for (int other = 0; other < count; other++) {
			if (other != place && players[other] >= 0)
				past->met[players[place]][players[other]]++;
		}
	}
}

static void size_tables(struct seating *s, bool five_fit)
{
	s->tables = five_fit && s->players == LARGEST_TABLE
	                    ? 1
	                    : (s->players + USUAL_TABLE - 1) / USUAL_TABLE;
	for (int table = 0; table < s->tables; table++)
		s->starts[table + 1] = s->starts[table] + s->players / s->tables +
		                       (table < s->players % s->tables);
}

/* Adds 1 or -1 to a count, and returns how that changes the number of pairs among what it counts.
 */
static int recount(uint8_t *count, int change)
{
	*count += change;
	return change > 0 ? *count - 1 : -*count;
}

/* Counts, or takes back, one seat's place and its meetings with the seats before `end`. */
static void count_seat(struct search *s, int round, int seat, int end, int change)
{
	const uint8_t *order = s->seating.order[round];
	int start = s->seating.starts[s->table_of[seat]], player = order[seat];

	s->repeats[PLACES] += recount(&s->all.placed[player][seat - start], change);
	for (int other = start; other < end; other++) {
		if (other == seat)
			continue;
		s->repeats[MEETINGS] += recount(&s->all.met[player][order[other]], change);
		s->all.met[order[other]][player] += change;
	}
}

static void count_rounds(struct search *s, int change)
{
	for (int round = 0; round < s->seating.rounds; round++) {
		for (int seat = 0; seat < s->seating.players; seat++)
			count_seat(s, round, seat, seat, change);
	}
}

/* Within one table, a swap changes no meeting. */
static void count_pair(struct search *s, int round, int one, int other, int change)
{
	bool apart = s->table_of[one] != s->table_of[other];

	count_seat(s, round, one, apart ? s->seating.starts[s->table_of[one] + 1] : 0, change);
	count_seat(s, round, other, apart ? s->seating.starts[s->table_of[other] + 1] : 0, change);
}

static void swap(struct search *s, int round, int one, int other)
{
	uint8_t *order = s->seating.order[round], first = order[one];

	count_pair(s, round, one, other, -1);
	order[one] = order[other];
	order[other] = first;
	count_pair(s, round, one, other, 1);
}

static bool is_repeat(const struct search *s, enum aim aim, int round, int seat)
{
	const uint8_t *order = s->seating.order[round];
	const int *start = &s->seating.starts[s->table_of[seat]];

	if (aim == PLACES)
		return s->all.placed[order[seat]][seat - start[0]] > 1;
	for (int other = start[0]; other < start[1]; other++) {
		if (s->all.met[order[seat]][order[other]] > 1)
			return true;
	}
	return false;
}

static bool is_worth_keeping(struct search *s, enum aim aim, const int before[AIMS])
{
	if (aim == PLACES && s->repeats[MEETINGS] > before[MEETINGS])
		return false;
	for (int added = s->repeats[aim] - before[aim]; added > 0; added--) {
		if (g_rand_int_range(s->random, 0, odds_against[aim]) > 0)
			return false;
	}
	return true;
}

static void try_a_swap(struct search *s, enum aim aim, int round, int seat)
{
	const int *start = &s->seating.starts[s->table_of[seat]];
	int before[AIMS] = { s->repeats[MEETINGS], s->repeats[PLACES] };
	int other = aim == PLACES && g_rand_boolean(s->random)
	                    ? g_rand_int_range(s->random, start[0], start[1])
	                    : g_rand_int_range(s->random, 0, s->seating.players);

	if (other == seat)
		return;
	swap(s, round, seat, other);
	if (!is_worth_keeping(s, aim, before))
		swap(s, round, seat, other);
}

/* Leaves the best seating that it has come across. */
static void reduce_repeats(struct search *s, enum aim aim)
{
	struct seating best = s->seating;
	int fewest = s->repeats[aim], players = s->seating.players;

	for (int at = 0, swaps = 0; fewest > 0 && swaps < MOST_SWAPS;
	     at = (at + 1) % (players * best.rounds)) {
		if (!is_repeat(s, aim, at / players, at % players))
			continue;
		try_a_swap(s, aim, at / players, at % players);
		swaps++;
		if (s->repeats[aim] < fewest) {
			fewest = s->repeats[aim];
			best = s->seating;
		}
	}
	count_rounds(s, -1);
	s->seating = best;
	count_rounds(s, 1);
}

static void shuffle_rounds(struct search *s)
{
	for (int round = 0; round < s->seating.rounds; round++) {
		uint8_t *order = s->seating.order[round];

		for (int player = 0; player < s->seating.players; player++) {
			int seat = g_rand_int_range(s->random, 0, player + 1);

			order[player] = order[seat];
			order[seat] = player;
		}
	}
}

void seat_rounds(struct seating *out, int players, int rounds, bool five_fit,
                 const struct encounters *past, uint32_t seed)
{
	struct search *s = g_new0(struct search, 1);

	s->seating = (struct seating){ .players = players, .rounds = rounds };
	s->all = *past;
	s->random = g_rand_new_with_seed(seed);
	size_tables(&s->seating, five_fit);
	for (int seat = 0, table = 0; seat < players; seat++) {
		table += seat == s->seating.starts[table + 1];
		s->table_of[seat] = table;
	}
	shuffle_rounds(s);
	count_rounds(s, 1);
	reduce_repeats(s, MEETINGS);
	reduce_repeats(s, PLACES);
	*out = s->seating;
	g_rand_free(s->random);
	g_free(s);
}
