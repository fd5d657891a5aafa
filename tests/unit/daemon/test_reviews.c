/* The queue of reviews: its bound, its one worker, and what a stop or a fault does to it. */
#include "daemon/commands/review.h"
#include "storage/games.h"
#include "storage/reviews.h"
#include "storage/sql.h"
#include "tests/unit/daemon/tests.h"

#define HEADING "I weighed"

/* Both have placed a settlement, and then given the game up. */
static void given_ended_game(struct rig *rig, const char *channel, const char *one,
                             const char *other)
{
	rig_say_in(rig, channel, one, "!new order=joined");
	rig_say_in(rig, channel, other, "!join");
	rig_say_in(rig, channel, one, "!start; settle 1; road 1-4");
	rig_say_in(rig, channel, other, "!settle 54; abandon");
	rig_say_in(rig, channel, one, "!abandon");
	assert_int_not_equal(store_find_game(rig->store, "fake", channel, STATUS_ABANDONED), 0);
	rig_forget(rig);
}

static void ask(struct rig *rig, const char *user)
{
	rig_hear(rig, (struct line){ .user = user, .text = "!review" });
}

static void run_until_a_worker_is_busy(struct rig *rig)
{
	while (rig->loop.active_reqs.count == 0)
		uv_run(&rig->loop, UV_RUN_NOWAIT);
}

static void execute(struct rig *rig, const char *sql)
{
	assert_int_equal(sqlite3_exec(rig->store->db, sql, NULL, NULL, NULL), SQLITE_OK);
}

static void reviews_share_one_worker_and_a_table_goes_on_meanwhile(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "attic", "ann", "bo");
	rig_start_game(rig, "den", "cy di", "");
	rig_forget(rig);
	ask(rig, "bo");
	ask(rig, "ann");
	run_until_a_worker_is_busy(rig);
	rig_hear(rig, (struct line){ .channel = "den", .user = "cy", .text = "!roll" });
	while (rig->unsettled > 0) {
		uv_run(&rig->loop, UV_RUN_NOWAIT);
		rig_answer(rig);
		assert_in_range(rig->loop.active_reqs.count, 0, 1);
		if (times_told(rig, "ann", HEADING) > 0) {
			assert_int_equal(times_told(rig, "den", "cy rolls"), 1);
			assert_int_equal(times_told(rig, "bo", HEADING), 1);
		}
	}
	assert_int_equal(times_told(rig, "ann", "1 other review comes first"), 1);
	assert_int_equal(times_told(rig, "ann", HEADING), 1);
}

static void a_user_has_one_place_in_the_queue(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	ask(rig, "ann");
	ask(rig, "ann");
	rig_settle(rig);
	assert_int_equal(times_told(rig, "ann", "still on its way"), 1);
	assert_int_equal(times_told(rig, "ann", HEADING), 1);
	assert_int_equal(rig->unsettled, 0);
}

static void a_full_queue_refuses_and_later_has_room(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	for (char user[] = "a"; *user < 'a' + MOST_WAITING_REVIEWS - 1; ++*user)
		store_add_review(rig->store, "fake", user, 1);
	ask(rig, "ann");
	ask(rig, "bo");
	rig_settle(rig);
	assert_int_equal(times_told(rig, "bo", "20 reviews are waiting"), 1);
	assert_int_equal(times_told(rig, "bo", HEADING), 0);
	ask(rig, "bo");
	rig_settle(rig);
	assert_int_equal(times_told(rig, "bo", HEADING), 1);
	assert_int_equal(store_count_reviews(rig->store, "fake"), 0);
}

static void reviews_that_a_stop_cut_short_are_given_once_after_it(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	ask(rig, "ann");
	ask(rig, "bo");
	run_until_a_worker_is_busy(rig);
	assert_int_equal(store_count_reviews(rig->store, "fake"), 2);
	rig_restart(rig, 0);
	rig_restart(rig, 0);
	assert_int_equal(times_told(rig, "ann", HEADING), 1);
	assert_int_equal(times_told(rig, "bo", HEADING), 1);
}

static void a_review_that_cannot_be_saved_comes_when_saving_works_again(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	ask(rig, "ann");
	run_until_a_worker_is_busy(rig);
	rig_answer(rig);
	execute(rig, "PRAGMA query_only = ON");
	ask(rig, "bo");
	rig_settle(rig);
	assert_int_equal(times_told(rig, "ann", HEADING), 0);
	execute(rig, "PRAGMA query_only = OFF");
	rig_say(rig, "cy", "!new");
	assert_int_equal(times_told(rig, "ann", HEADING), 1);
	assert_int_equal(times_told(rig, "bo", HEADING), 0);
	assert_int_equal(rig->unsettled, 0);
}

static void a_game_that_is_deleted_meanwhile_gets_no_review(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	ask(rig, "ann");
	ask(rig, "bo");
	run_until_a_worker_is_busy(rig);
	store_delete_game(rig->store, 1);
	rig_settle(rig);
	assert_int_equal(times_told(rig, "ann", HEADING) + times_told(rig, "bo", HEADING), 0);
	assert_int_equal(rig->unsettled, 0);
}

static void a_damaged_record_is_said_to_be_so(void **state)
{
	struct rig *rig = *state;

	given_ended_game(rig, "den", "ann", "bo");
	execute(rig, "UPDATE records SET json = '{' WHERE line = 2");
	rig_say(rig, "ann", "!review");
	assert_int_equal(times_told(rig, "ann", "I can't read the record of game 1"), 1);
	assert_int_equal(store_count_reviews(rig->store, "fake"), 0);
}

int test_reviews(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(reviews_share_one_worker_and_a_table_goes_on_meanwhile),
		rig_test(a_user_has_one_place_in_the_queue),
		rig_test(a_full_queue_refuses_and_later_has_room),
		rig_test(reviews_that_a_stop_cut_short_are_given_once_after_it),
		rig_test(a_review_that_cannot_be_saved_comes_when_saving_works_again),
		rig_test(a_game_that_is_deleted_meanwhile_gets_no_review),
		rig_test(a_damaged_record_is_said_to_be_so),
	};

	return cmocka_run_group_tests_name("reviews", tests, NULL, NULL);
}
