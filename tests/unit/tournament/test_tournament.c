/* Seeded properties of the seating and the ranking. The checks count and compare for themselves. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "daemon/tournament/ranking.h"

static const struct encounters no_past;

struct repeats {
	int meetings, places;
};

static void assert_tables_are_sound(const struct seating *s, int players)
{
	int threes = 0;

	assert_int_equal(s->starts[0], 0);
	assert_int_equal(s->starts[s->tables], players);
	for (int table = 0; table < s->tables && players != 5; table++) {
		assert_in_range(s->starts[table + 1] - s->starts[table], 3, 4);
		threes += s->starts[table + 1] - s->starts[table] == 3;
	}
	assert_int_equal(threes, players == 5 ? 0 : (4 - players % 4) % 4);
	for (int round = 0; round < s->rounds; round++) {
		int seats[MOST_ENTRANTS] = { 0 };

		for (int seat = 0; seat < players; seat++)
			seats[s->order[round][seat]]++;
		for (int player = 0; player < players; player++)
			assert_int_equal(seats[player], 1);
	}
}

static bool is_again(GHashTable *seen, int one, int other)
{
	return !g_hash_table_add(seen, GINT_TO_POINTER(1 + one * MOST_ENTRANTS + other));
}

static struct repeats repeats_in(const struct seating *s)
{
	g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL),
			      places = g_hash_table_new(NULL, NULL);
	struct repeats found = { 0 };

	for (int at = 0; at < s->rounds * s->tables; at++) {
		const int *start = &s->starts[at % s->tables];
		const uint8_t *table = &s->order[at / s->tables][start[0]];

		for (int i = 0; i < start[1] - start[0]; i++) {
			found.places += is_again(places, table[i], i);
			for (int j = 0; j < i; j++)
				found.meetings += is_again(pairs, MIN(table[i], table[j]),
				                           MAX(table[i], table[j]));
		}
	}
	return found;
}

static struct repeats seat_and_count(int players, int rounds, uint32_t seed)
{
	struct seating s;

	seat_rounds(&s, players, rounds, true, &no_past, seed);
	assert_int_equal(s.rounds, rounds);
	assert_tables_are_sound(&s, players);
	return repeats_in(&s);
}

/* Nobody need meet twice unless a table has more seats than there are tables to spread them over.
 */
static void every_size_gets_three_rounds_without_needless_repeats(void **state)
{
	for (int players = 4; players <= MOST_ENTRANTS; players++) {
		struct repeats repeats = seat_and_count(players, 3, players);

		assert_int_equal(repeats.places, 0);
		assert_int_equal(repeats.meetings == 0, players == 9 || players >= 13);
	}
}

static void sixteen_players_never_meet_twice(void **state)
{
	for (uint32_t seed = 0; seed < 100; seed++)
		assert_int_equal(seat_and_count(16, 3, seed).meetings, 0);
	for (uint32_t seed = 0; seed < 5; seed++) {
		struct repeats repeats = seat_and_count(16, 4, seed);

		assert_int_equal(repeats.meetings + repeats.places, 0);
	}
}

/* Twelve sit at three tables, so each later table has two players from one earlier table. */
static void repeats_that_cannot_be_avoided_are_the_fewest(void **state)
{
	assert_int_equal(seat_and_count(12, 2, 1).meetings, 3);
	assert_int_equal(seat_and_count(8, 2, 1).meetings, 4);
}

static void five_make_one_table_where_the_game_allows(void **state)
{
	struct seating s;

	seat_rounds(&s, 5, 1, true, &no_past, 1);
	assert_int_equal(s.tables, 1);
	seat_rounds(&s, 5, 1, false, &no_past, 1);
	assert_memory_equal(s.starts, ((int[]){ 0, 3, 5 }), 3 * sizeof(int));
}

static void a_new_plan_avoids_what_has_happened(void **state)
{
	for (int players = 20; players < 60; players++) {
		g_autofree struct encounters *past = g_new0(struct encounters, 1);
		struct seating first, rest;

		seat_rounds(&first, players, 1, true, &no_past, players);
		for (int table = 0; table < first.tables; table++) {
			int seated[LARGEST_TABLE], count = 0;

			for (int seat = first.starts[table]; seat < first.starts[table + 1]; seat++)
				seated[count++] = first.order[0][seat];
			encounters_add(past, seated, count);
		}
		seat_rounds(&rest, players, 2, true, past, 0);
		memcpy(rest.order[rest.rounds++], first.order[0], sizeof first.order[0]);
		assert_int_equal(repeats_in(&rest).meetings + repeats_in(&rest).places, 0);
	}
}

struct figures {
	double wins, points, share;
};

/* As the championship's rules put it: a table of three gets a fourth player with their average. */
static struct figures figures_by_hand(int player, const GArray *tables)
{
	struct figures sum = { 0 };

	for (guint i = 0; i < tables->len; i++) {
		const struct played_table *t = &g_array_index(tables, struct played_table, i);
		double own = -1, total = 0;

		for (int seat = 0; seat < t->count; seat++) {
			double points = fmin(t->seats[seat].half_points, t->goal) / 2;

			total += points;
			if (t->seats[seat].player == player && !t->seats[seat].forfeited) {
				own = points;
				sum.wins += t->seats[seat].won;
			}
		}
		if (own < 0)
			continue;
		total += (4 - t->count) * total / t->count;
		sum.points += own;
		sum.share += floor(100 * 100 * own / total + 0.5 + 1e-9);
	}
	return sum;
}

static bool is_ahead(const struct figures *a, const struct figures *b)
{
	return a->wins * 1e12 + a->points * 1e7 + a->share >
	       b->wins * 1e12 + b->points * 1e7 + b->share;
}

static GArray *play_at_random(const struct seating *s, GRand *dice)
{
	GArray *tables = g_array_new(FALSE, FALSE, sizeof(struct played_table));

	for (int at = 0; at < s->rounds * s->tables; at++) {
		const int *start = &s->starts[at % s->tables];
		struct played_table t = { start[1] - start[0], .goal = 20 };
		int winner = g_rand_int_range(dice, 0, t.count);

		for (int seat = 0; seat < t.count; seat++)
			t.seats[seat] = (struct played_seat){
				s->order[at / s->tables][start[0] + seat],
				seat == winner ? g_rand_int_range(dice, 20, 25)
					       : g_rand_int_range(dice, 12, 22),
				seat == winner, .forfeited = g_rand_int_range(dice, 0, 15) == 0
			};
		g_array_append_val(tables, t);
	}
	return tables;
}

static void assert_ranked_rightly(int players, const GArray *tables)
{
	struct standing ranking[MOST_ENTRANTS];
	struct figures figures[MOST_ENTRANTS];

	rank_players(ranking, players, (struct played_table *)tables->data, tables->len);
	for (int player = 0; player < players; player++)
		figures[player] = figures_by_hand(player, tables);
	for (int player = 0; player < players; player++) {
		int ahead = 0;

		for (int other = 0; other < players; other++)
			ahead += other < player ? !is_ahead(&figures[player], &figures[other])
			                        : is_ahead(&figures[other], &figures[player]);
		assert_int_equal(ranking[ahead].player, player);
		assert_int_equal(ranking[ahead].wins, figures[player].wins);
		assert_int_equal(ranking[ahead].half_points, 2 * figures[player].points);
		assert_int_equal(ranking[ahead].share, figures[player].share);
	}
}

static void the_ranking_agrees_with_a_calculation_by_hand(void **state)
{
	g_autoptr(GRand) dice = g_rand_new_with_seed(20);

	for (int players = 4; players <= MOST_ENTRANTS; players++) {
		struct seating s;

		seat_rounds(&s, players, players < 20 ? 1 : g_rand_int_range(dice, 1, 4), true,
		            &no_past, players);
		g_autoptr(GArray) tables = play_at_random(&s, dice);

		assert_ranked_rightly(players, tables);
	}
}

static void the_final_decides_the_first_places(void **state)
{
	struct standing ranking[] = { { 0 }, { 1 }, { 2 }, { 3 }, { 4 }, { 5 } };
	struct played_table final = {
		4,
		20,
		{ { 0, 18, .forfeited = true }, { 2, 14 }, { 3, 14 }, { 4, 20, .won = true } }
	};
	const int expected[] = { 4, 2, 3, 0, 1, 5 };

	rank_by_final(ranking, 6, &final);
	for (int place = 0; place < 6; place++)
		assert_int_equal(ranking[place].player, expected[place]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_size_gets_three_rounds_without_needless_repeats),
		cmocka_unit_test(sixteen_players_never_meet_twice),
		cmocka_unit_test(repeats_that_cannot_be_avoided_are_the_fewest),
		cmocka_unit_test(five_make_one_table_where_the_game_allows),
		cmocka_unit_test(a_new_plan_avoids_what_has_happened),
		cmocka_unit_test(the_ranking_agrees_with_a_calculation_by_hand),
		cmocka_unit_test(the_final_decides_the_first_places),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
