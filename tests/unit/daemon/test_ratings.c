/* The rules of the ratings in docs/organising.md. */
#include "daemon/table/results.h"
#include "storage/scores.h"
#include "tests/unit/daemon/tests.h"

static struct results equals_in_places(int count, const int places[])
{
	struct results results = { .count = count };

	for (int seat = 0; seat < count; seat++)
		results.seats[seat] = (struct result){ .place = places[seat],
			                               .counts = true,
			                               .stayed = true,
			                               .tried = true,
			                               .rating = 1000 };
	return results;
}

static void assert_changes(const struct results *results, const int expected[MAX_SEATS])
{
	for (int seat = 0; seat < results->count; seat++)
		assert_int_equal(rating_change(results, seat), expected[seat]);
}

static void every_place_counts(void **state)
{
	struct results apart = equals_in_places(4, (int[]){ 2, 1, 4, 3 });
	struct results shared = equals_in_places(3, (int[]){ 1, 2, 2 });

	assert_changes(&apart, (int[MAX_SEATS]){ 5, 16, -16, -5 });
	assert_changes(&shared, (int[MAX_SEATS]){ 16, -8, -8 });
}

/* A lead of 400 means odds of 10 to 1, so 1/11 or 10/11 of the stake of 32 changes hands. */
static void a_surprise_moves_more_than_the_expected(void **state)
{
	struct results results = equals_in_places(2, (int[]){ 1, 2 });

	results.seats[0].rating = 1400;
	assert_changes(&results, (int[MAX_SEATS]){ 3, -3 });
	results.seats[0].rating = 600;
	assert_changes(&results, (int[MAX_SEATS]){ 29, -29 });
}

static void a_very_short_game_costs_only_those_who_quit(void **state)
{
	struct results results = equals_in_places(3, (int[]){ 1, 2, 3 });

	results.very_short = results.seats[2].quit = true;
	assert_changes(&results, (int[MAX_SEATS]){ 0, 0, -16 });
}

static void nobody_gains_from_a_loser_who_did_not_try(void **state)
{
	struct results results = equals_in_places(2, (int[]){ 1, 2 });

	results.seats[1].tried = false;
	assert_changes(&results, (int[MAX_SEATS]){ 0, -16 });
}

static struct score score_of(struct rig *rig, const char *user)
{
	struct score score;

	assert_true(store_score(rig->store,
	                        &(struct scoreboard){ { rig->ops.name, "den", "" }, 1, "" }, user,
	                        &score));
	struct score numbers = { .games = score.games, .rating = score.rating };

	score_clear(&score);
	return numbers;
}

/* Returns what ann gains when bo resigns after a real fight. */
static int gain_from_a_game(struct rig *rig, int rating_before)
{
	rig_start_game(rig, "den", "ann bo", "");
	struct table *t = rig_load(rig, "den");

	t->game.turn_number = 41;
	t->roster.seats[0].yet_to_build = t->roster.seats[1].yet_to_build = false;
	rig_save(rig, t);
	rig_say(rig, "bo", "!resign");
	return score_of(rig, "ann").rating - rating_before;
}

static void two_people_are_rated_five_times_in_six_days(void **state)
{
	struct rig *rig = *state;
	int rating = 1000;

	for (int week = 0; week < 2; week++) {
		for (int game = 0; game < 7; game++) {
			int gain = gain_from_a_game(rig, rating);

			assert_int_equal(gain > 0, game < 5);
			rating += gain;
		}
		rig_wait(rig, INT64_C(7) * 24 * 60 * 60 * 1000);
	}
	assert_int_equal(score_of(rig, "ann").games, 14);
}

/* The first release kept them under the thread's own id. */
static void a_threads_old_scores_are_still_shown(void **state)
{
	struct rig *rig = *state;
	struct error err;

	store_set_score(rig->store, &(struct scoreboard){ { rig->ops.name, "side", "" }, 1, "" },
	                &(struct score){ (char *)"ann", (char *)"ann", 2, 1, 1016 });
	assert_true(store_commit(rig->store, &err));
	rig_hear(rig,
	         (struct line){ .channel = "side", .parent = "den", .user = "bo", .text = "!top" });
	rig_settle(rig);
	assert_int_equal(times_told(rig, "side", "1. ann: 1016"), 1);
}

int test_ratings(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_place_counts),
		cmocka_unit_test(a_surprise_moves_more_than_the_expected),
		cmocka_unit_test(a_very_short_game_costs_only_those_who_quit),
		cmocka_unit_test(nobody_gains_from_a_loser_who_did_not_try),
		rig_test(a_threads_old_scores_are_still_shown),
		rig_test(two_people_are_rated_five_times_in_six_days),
	};

	return cmocka_run_group_tests_name("ratings", tests, NULL, NULL);
}
