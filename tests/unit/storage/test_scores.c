/* Scores and seats: what the queries answer, and that their cost does not grow with the past. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "storage/channels.h"
#include "storage/games.h"
#include "storage/scores.h"
#include "storage/sql.h"

static const struct scoreboard den = { { "chat", "den", "" }, 1, "" },
			       attic = { { "chat", "attic", "" }, 1, "" };

static int set_up(void **state)
{
	struct error err;

	*state = store_open(NULL, &err);
	return !*state;
}

static int tear_down(void **state)
{
	struct error err;
	bool sound = store_commit(*state, &err);

	store_close(*state);
	return !sound;
}

static void given_score(struct store *s, const char *user, const char *name, int wins, int rating)
{
	store_set_score(s, &den, &(struct score){ (char *)user, (char *)name, 9, wins, rating });
}

static void assert_places_follow_the_order(struct store *s, const struct scoreboard *board)
{
	g_autoptr(GArray) all = store_best_scores(s, board, INT_MAX);

	assert_true(all->len > 10);
	for (guint i = 0; i < all->len; i++)
		assert_int_equal(store_place(s, board, &g_array_index(all, struct score, i)),
		                 i + 1);
}

static void places_stay_right_through_changes_resets_and_a_move(void **state)
{
	struct store *s = *state;
	g_autoptr(GRand) random = g_rand_new_with_seed(1);

	for (int i = 0; i < 500; i++) {
		g_autofree char *user = g_strdup_printf("u%d", g_rand_int_range(random, 0, 60));

		if (i % 7 == 0)
			store_reset_scores(s, user, i % 2 ? "den" : NULL);
		else
			given_score(s, user, user, g_rand_int_range(random, 0, 3),
			            g_rand_int_range(random, 995, 1005));
	}
	assert_places_follow_the_order(s, &den);
	store_move_channel(s, "chat", "den", "attic");
	assert_places_follow_the_order(s, &attic);
	g_autoptr(GArray) moved = store_scores_named(s, &attic, "u");

	assert_true(moved->len > 0);
}

static void a_score_is_found_by_whatever_could_mean_it(void **state)
{
	static const char *const ways[][2] = {
		{ "zoe", "1" },         { "ZOË SM", "1" },
		{ "smith", "1" },       { "<@1>", "1" },
		{ "bo", "22" },         { "🔥", "22" },
		{ "анна", "@a:x.org" }, { "a:x.org", "@a:x.org" },
	};
	struct store *s = *state;

	given_score(s, "1", "an old name", 0, 0);
	given_score(s, "1", "Zoë Smith", 0, 0);
	given_score(s, "22", "🔥bo", 0, 0);
	given_score(s, "@a:x.org", "Анна", 0, 0);
	for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
		g_autoptr(GArray) found = store_scores_named(s, &den, ways[i][0]);

		assert_int_equal(found->len, 1);
		assert_string_equal(g_array_index(found, struct score, 0).user, ways[i][1]);
	}
	g_autoptr(GArray) stale = store_scores_named(s, &den, "old");

	assert_int_equal(stale->len, 0);
}

static void only_a_present_seat_at_an_open_game_counts(void **state)
{
	struct store *s = *state;
	int64_t games[3];

	for (int i = 0; i < 3; i++) {
		games[i] = store_add_game(s, "chat", "den", 1);
		store_seat(s, games[i], "ann", true);
	}
	store_seat(s, games[0], "ann", false);
	store_close_game(s, games[2], STATUS_WON);
	g_autoptr(GArray) found = store_games_of(s, "chat", "ann");

	assert_int_equal(found->len, 1);
	assert_int_equal(g_array_index(found, int64_t, 0), games[1]);
}

static void given_past(struct store *s, int from, int to)
{
	for (int i = from; i < to; i++) {
		g_autofree char *user = g_strdup_printf("player%d", i);
		int64_t game = store_add_game(s, "chat", "den", i);

		store_seat(s, game, "ann", true);
		store_close_game(s, game, STATUS_WON);
		given_score(s, user, user, 0, 1000 + i % 3);
	}
}

static int count_step(void *steps)
{
	++*(int *)steps;
	return 0;
}

/* In steps of SQLite's virtual machine, which unlike time are the same in every run. */
static int cost_of_looking(struct store *s)
{
	struct score last = { (char *)"zed", .rating = 1000 }, own;
	int steps = 0;

	sqlite3_progress_handler(s->db, 1, count_step, &steps);
	g_array_unref(store_games_of(s, "chat", "ann"));
	g_strfreev(store_busy_channels(s, "chat"));
	store_find_game(s, "chat", "den", STATUS_WON);
	g_array_unref(store_won_games(s, "chat", "den", INT64_MAX, 10));
	g_array_unref(store_best_scores(s, &den, 10));
	g_array_unref(store_scores_named(s, &den, "player"));
	g_array_unref(store_scores_named(s, &den, "nobody"));
	store_score(s, &den, "player7", &own);
	score_clear(&own);
	store_place(s, &den, &last);
	sqlite3_progress_handler(s->db, 0, NULL, NULL);
	return steps;
}

static void ten_times_the_games_and_players_cost_no_more(void **state)
{
	struct store *s = *state;

	given_past(s, 0, 400);
	cost_of_looking(s); /* prepares the statements */
	int few = cost_of_looking(s);

	given_past(s, 400, 4000);
	assert_in_range(cost_of_looking(s), 1, few + few / 50);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(places_stay_right_through_changes_resets_and_a_move),
		TEST(a_score_is_found_by_whatever_could_mean_it),
		TEST(only_a_present_seat_at_an_open_game_counts),
		TEST(ten_times_the_games_and_players_cost_no_more),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
