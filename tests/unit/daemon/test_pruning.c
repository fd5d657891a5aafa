/* What is deleted with age, and what a clock that jumps must not delete. */
#include "daemon/loop/trusted_clock.h"
#include "storage/overview.h"
#include "storage/platforms.h"
#include "tests/unit/daemon/tests.h"

#define HOUR_MS INT64_C(3600000)
#define DAY_MS (24 * HOUR_MS)

/* The pruner pauses between batches in real time. */
static void let_it_prune(struct rig *rig)
{
	for (int i = 0; i < 8; i++) {
		g_usleep(5000);
		rig_settle(rig);
	}
}

static void given_finished_game(struct rig *rig)
{
	rig_start_game(rig, "den", "ann bo", "");
	rig_say(rig, "ann", "!abandon");
	rig_say(rig, "bo", "!abandon");
	rig_configure(rig, "[settlerd]\nretention-days = 30");
}

static void assert_kept(struct rig *rig, bool game, bool id)
{
	let_it_prune(rig);
	assert_int_equal(store_count_all(rig->store).finished, game);
	assert_int_equal(store_was_heard(rig->store, "fake", "m1"), id);
}

static void games_and_ids_go_when_their_time_has_passed(void **state)
{
	struct rig *rig = *state;

	given_finished_game(rig);
	rig_wait(rig, 29 * DAY_MS);
	assert_kept(rig, true, true);
	rig_wait(rig, 2 * DAY_MS);
	assert_kept(rig, false, true);
	rig_wait(rig, 60 * DAY_MS);
	assert_kept(rig, false, false);
}

static void a_reload_applies_a_shorter_retention_at_once(void **state)
{
	struct rig *rig = *state;

	given_finished_game(rig);
	rig_wait(rig, 10 * DAY_MS);
	assert_kept(rig, true, true);
	rig_configure(rig, "[settlerd]\nretention-days = 7");
	assert_kept(rig, false, true);
}

static void a_brief_jump_deletes_nothing_even_with_a_reload_and_a_restart(void **state)
{
	struct rig *rig = *state;

	given_finished_game(rig);
	rig_step_clock(rig, 400 * DAY_MS);
	rig_say(rig, "ann", "!help");
	rig_configure(rig, "[settlerd]\nretention-days = 30");
	assert_kept(rig, true, true);
	rig_restart(rig, HOUR_MS);
	assert_kept(rig, true, true);
	rig_step_clock(rig, -400 * DAY_MS);
	rig_wait(rig, 2 * DAY_MS);
	assert_kept(rig, true, true);
}

static void a_long_stop_is_believed_after_a_day(void **state)
{
	struct rig *rig = *state;

	given_finished_game(rig);
	rig_restart(rig, 400 * DAY_MS);
	rig_wait(rig, 23 * HOUR_MS);
	assert_kept(rig, true, true);
	rig_wait(rig, 2 * HOUR_MS);
	assert_kept(rig, false, false);
}

static void a_bot_that_runs_only_briefly_still_prunes(void **state)
{
	struct rig *rig = *state;

	given_finished_game(rig);
	rig_restart(rig, 40 * DAY_MS);
	assert_kept(rig, true, true);
	rig_restart(rig, 7 * DAY_MS);
	assert_kept(rig, false, true);
}

static void the_trusted_clock_follows_small_steps_and_steps_back(void **state)
{
	struct trusted_clock clock = { 100 * DAY_MS };

	trusted_clock_update(&clock, 100 * DAY_MS + HOUR_MS, 0);
	assert_int_equal(clock.time, 100 * DAY_MS + HOUR_MS);
	trusted_clock_update(&clock, 50 * DAY_MS, 1);
	assert_int_equal(clock.time, 50 * DAY_MS);
}

int test_pruning(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(games_and_ids_go_when_their_time_has_passed),
		rig_test(a_reload_applies_a_shorter_retention_at_once),
		rig_test(a_brief_jump_deletes_nothing_even_with_a_reload_and_a_restart),
		rig_test(a_long_stop_is_believed_after_a_day),
		rig_test(a_bot_that_runs_only_briefly_still_prunes),
		cmocka_unit_test(the_trusted_clock_follows_small_steps_and_steps_back),
	};

	return cmocka_run_group_tests_name("pruning", tests, NULL, NULL);
}
