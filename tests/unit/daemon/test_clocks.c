/* Turn timers and the flood guard, when posts are slow or the system's clock is set. */
#include "daemon/loop/flood.h"
#include "storage/games.h"
#include "storage/sql.h"
#include "tests/unit/daemon/tests.h"

#define SECOND INT64_C(1000)
#define HOUR (3600 * SECOND)
#define DAY (24 * HOUR)

static void assert_time_left(struct rig *rig, const char *time)
{
	g_autofree char *sentence = g_strdup_printf("Time left: %s.", time);

	rig_forget(rig);
	rig_say(rig, "bo", "!status");
	g_autofree char *told = rig_text_to(rig, "den");

	if (times_told(rig, "den", sentence) != 1)
		fail_msg("\"%s\" is not in\n%s", sentence, told);
}

static void given_50_of_90_seconds_left(struct rig *rig)
{
	rig_start_game(rig, "den", "ann bo", "timer=90s");
	rig_wait(rig, 40 * SECOND);
}

static void a_step_of_the_clock_neither_gives_nor_takes_time(void **state)
{
	static const int64_t steps[] = { 400 * DAY, -400 * DAY, -HOUR, 20 * SECOND, HOUR };
	struct rig *rig = *state;

	given_50_of_90_seconds_left(rig);
	for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
		rig_step_clock(rig, steps[i]);
		assert_int_equal(times_told(rig, "den", "⏳"), 0);
		assert_time_left(rig, "50 seconds");
	}
	rig_wait(rig, 50 * SECOND);
	assert_int_equal(times_told(rig, "den", "ann's time is up"), 1);
}

static void a_timer_that_began_while_the_clock_was_wrong_ends_on_time(void **state)
{
	struct rig *rig = *state;

	rig_step_clock(rig, 400 * DAY);
	given_50_of_90_seconds_left(rig);
	rig_step_clock(rig, -400 * DAY);
	rig_wait(rig, 50 * SECOND);
	assert_int_equal(times_told(rig, "den", "ann's time is up"), 1);
}

static void a_clock_that_was_set_back_between_two_runs_gives_no_time(void **state)
{
	struct rig *rig = *state;

	given_50_of_90_seconds_left(rig);
	rig_restart(rig, -DAY);
	assert_time_left(rig, "50 seconds");
}

static void a_step_that_could_not_be_saved_is_made_up_for_later(void **state)
{
	struct rig *rig = *state;

	given_50_of_90_seconds_left(rig);
	sqlite3_exec(rig->store->db, "PRAGMA query_only = ON", NULL, NULL, NULL);
	rig_step_clock(rig, HOUR);
	sqlite3_exec(rig->store->db, "PRAGMA query_only = OFF", NULL, NULL, NULL);
	rig_wait(rig, 10 * SECOND);
	assert_time_left(rig, "40 seconds");
}

static void a_game_that_is_resumed_during_an_outage_is_not_given_its_pause(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "timer=50s");
	rig_say(rig, "bo", "!pause");
	rig_wait(rig, 7 * DAY);
	rig->sink->online(rig->sink, false);
	rig_wait(rig, 20 * SECOND);
	rig_hear(rig,
	         (struct line){ .channel = "den", .user = "bo", .text = "!resume", .late = true });
	rig->sink->online(rig->sink, true);
	rig_settle(rig);
	assert_time_left(rig, "50 seconds");
}

static void a_step_back_silences_nobody(void **state)
{
	struct rig *rig = *state;

	rig->ops.trusted = false;
	rig_say(rig, "ann", "!costs");
	rig_step_clock(rig, -HOUR);
	rig_say(rig, "ann", "!costs");
	assert_int_equal(times_told(rig, "den", "Road:"), 2);
}

static void a_step_forward_ends_no_flood(void **state)
{
	struct rig *rig = *state;

	rig->ops.trusted = false;
	for (int i = 0; i <= FLOOD_BURST; i++)
		rig_say(rig, "ann", "!status");
	rig_step_clock(rig, HOUR);
	rig_say(rig, "ann", "!costs");
	assert_int_equal(times_told(rig, "den", "Road:"), 0);
}

static void a_stored_deadline_never_leaves_more_than_the_timer(void **state)
{
	struct rig *rig = *state;

	given_50_of_90_seconds_left(rig);
	store_postpone_deadlines(rig->store, rig->ops.name, 400 * DAY);
	assert_time_left(rig, "90 seconds");
	rig_wait(rig, 90 * SECOND);
	assert_int_equal(times_told(rig, "den", "ann's time is up"), 1);
}

static void given_an_undelivered_prompt(struct rig *rig)
{
	given_50_of_90_seconds_left(rig);
	stage(rig, "den", "dice 1 1");
	rig->stalled = true;
	rig_say(rig, "ann", "!roll; end");
	rig_wait(rig, 200 * SECOND);
}

static void a_clock_starts_when_its_prompt_is_delivered(void **state)
{
	struct rig *rig = *state;

	given_an_undelivered_prompt(rig);
	rig->stalled = false;
	rig_settle(rig);
	rig_wait(rig, 10 * SECOND);
	assert_int_equal(times_told(rig, "den", "⏳"), 0);
	assert_time_left(rig, "80 seconds");
}

static void it_waits_for_that_across_a_restart(void **state)
{
	struct rig *rig = *state;

	given_an_undelivered_prompt(rig);
	rig_restart(rig, HOUR);
	rig_wait(rig, 200 * SECOND);
	rig->stalled = false;
	rig_settle(rig);
	rig_wait(rig, 10 * SECOND);
	assert_int_equal(times_told(rig, "den", "⏳"), 0);
	assert_time_left(rig, "80 seconds");
}

static void posts_behind_the_prompt_do_not_hold_the_clock(void **state)
{
	struct rig *rig = *state;

	given_an_undelivered_prompt(rig);
	rig_say(rig, "bo", "!costs");
	rig_answer(rig);
	rig_settle(rig);
	rig_say(rig, "bo", "!pause");
	rig_say(rig, "bo", "!resume");
	rig_wait(rig, 10 * SECOND);
	rig->stalled = false;
	rig_settle(rig);
	assert_time_left(rig, "80 seconds");
}

/* Each line is typed some seconds after the last. None gets the game further for good. */
static void no_mix_of_commands_keeps_a_turn_open(void **state)
{
	static const char *const lines[] = {
		"!road 18-24",
		"!undo",
		"!end",
		"!undo; end",
		"!end; undo",
		"!leave; sub",
		"!pause; resume",
		"!undo; road 18-24",
		"!cancel",
		"!status",
		"!offer 1 wood for 1 ore",
	};
	struct rig *rig = *state;

	for (guint32 seed = 1; seed <= 10; seed++) {
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		g_autofree char *channel = g_strdup_printf("den%u", seed);
		int64_t began = rig_now();

		rig_start_game(rig, channel, "ann bo cy", "timer=30s");
		stage(rig, channel, "hand ann 2 wood 1 brick");
		stage(rig, channel, "rolled");
		while (times_told(rig, channel, "time is up") == 0) {
			/* ann can advance twice, and each time use the reserve as well; then bo. */
			assert_in_range(rig_now() - began, 0, (3 * 3 + 1) * (30 * SECOND));
			rig_say_in(rig, channel, "ann",
			           lines[g_rand_int_range(random, 0, G_N_ELEMENTS(lines))]);
			rig_wait(rig, g_rand_int_range(random, 1, 8) * SECOND);
		}
		rig_hear(rig, (struct line){ .channel = channel,
		                             .user = "mo",
		                             .text = "!abandon",
		                             .moderator = true });
	}
}

int test_clocks(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_step_of_the_clock_neither_gives_nor_takes_time),
		rig_test(a_timer_that_began_while_the_clock_was_wrong_ends_on_time),
		rig_test(a_clock_that_was_set_back_between_two_runs_gives_no_time),
		rig_test(a_step_that_could_not_be_saved_is_made_up_for_later),
		rig_test(a_game_that_is_resumed_during_an_outage_is_not_given_its_pause),
		rig_test(a_step_back_silences_nobody),
		rig_test(a_step_forward_ends_no_flood),
		rig_test(a_stored_deadline_never_leaves_more_than_the_timer),
		rig_test(a_clock_starts_when_its_prompt_is_delivered),
		rig_test(it_waits_for_that_across_a_restart),
		rig_test(posts_behind_the_prompt_do_not_hold_the_clock),
		rig_test(no_mix_of_commands_keeps_a_turn_open),
	};

	return cmocka_run_group_tests_name("clocks", tests, NULL, NULL);
}
