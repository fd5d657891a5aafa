/* A line takes effect exactly once, and nothing is said that is not on disk. */
#include <string.h>

#include "storage/games.h"
#include "storage/hints.h"
#include "storage/platforms.h"
#include "storage/sql.h"
#include "tests/unit/daemon/tests.h"

static void hear_with_id(struct rig *rig, const char *id, const char *text)
{
	rig_hear(rig, (struct line){ .id = id, .channel = "den", .user = "ann", .text = text });
	rig_settle(rig);
}

static void set_writable(struct rig *rig, bool writable)
{
	const char *sql = writable ? "PRAGMA query_only = OFF" : "PRAGMA query_only = ON";

	assert_int_equal(sqlite3_exec(rig->store->db, sql, NULL, NULL, NULL), SQLITE_OK);
}

static int seats_in_den(struct rig *rig)
{
	g_autofree struct table *t = rig_load(rig, "den");

	return t->roster.count;
}

static void a_line_that_was_heard_is_not_played_again(void **state)
{
	struct rig *rig = *state;

	rig_say(rig, "ann", "!new");
	hear_with_id(rig, "same", "!bot");
	hear_with_id(rig, "same", "!bot");
	rig_restart(rig, 0);
	hear_with_id(rig, "same", "!bot");
	assert_int_equal(seats_in_den(rig), 2);
	assert_int_equal(rig->unsettled, 0);
}

static void lines_that_come_together_share_a_commit(void **state)
{
	struct rig *rig = *state;
	uint64_t before = main_loop_counters(rig->main_loop).commits;

	rig->stalled = true;
	for (char channel[] = "a"; *channel <= 'j'; ++*channel)
		rig_hear(rig, (struct line){ .channel = channel, .user = "ann", .text = "!new" });
	assert_int_equal(rig->sent->len, 0);
	rig_settle(rig);
	assert_int_equal(main_loop_counters(rig->main_loop).commits - before, 1);
	assert_int_equal(rig->sent->len, 10);
}

static void other_talk_costs_no_commit(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "talk=on");
	rig_say(rig, "ann", "!rol"); /* which leaves a question open */
	rig_forget(rig);
	uint64_t before = main_loop_counters(rig->main_loop).commits;

	rig_say(rig, "ann", "yes, but later");
	rig_say(rig, "bo", "yes");
	rig_say(rig, "ann", "roll on, weekend");
	rig_say(rig, "bo", "my wheat never comes");
	rig_say(rig, "cy", "anyone have wheat?");
	rig_say(rig, "cy", "!weather tomorrow");
	assert_int_equal(main_loop_counters(rig->main_loop).commits, before);
	assert_int_equal(rig->sent->len, 0);
}

static void a_move_that_cannot_be_saved_is_not_made_then_or_later(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "dice 2 2");
	set_writable(rig, false);
	hear_with_id(rig, "lost", "!roll");
	assert_int_equal(times_told(rig, "den", "was not done"), 1);
	assert_int_equal(rig->sent->len, 1);
	assert_int_equal(rig->unsettled, 0);

	set_writable(rig, true);
	rig_say(rig, "bo", "!status");
	rig_restart(rig, 0);
	hear_with_id(rig, "lost", "!roll");
	assert_int_equal(times_told(rig, "den", "ann rolls"), 0);
	rig_say(rig, "ann", "!roll");
	assert_int_equal(times_told(rig, "den", "ann rolls 4 (2+2)"), 1);
}

static void a_note_outlives_a_failed_commit(void **state)
{
	struct rig *rig = *state;

	set_writable(rig, false);
	rig->sink->remember(rig->sink, "token", "new");
	rig_settle(rig);
	set_writable(rig, true);
	rig_say(rig, "ann", "!costs");
	rig_restart(rig, 0);
	g_autofree char *note = rig->sink->recall(rig->sink, "token");

	assert_string_equal(note, "new");
}

static void a_computers_turn_that_a_stop_cut_short_is_played_after_it(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bot", "");
	stage(rig, "den", "dice 1 1");
	rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!roll; end" });
	rig_restart(rig, 60 * INT64_C(1000));
	assert_int_equal(times_told(rig, "den", "Bot rolls"), 0);
	rig_wait(rig, 5000);
	assert_int_equal(times_told(rig, "den", "Bot rolls"), 1);
	assert_int_equal(times_told(rig, "den", "@ann"), 1);
}

static void a_line_that_comes_again_waits_for_what_it_left_undone(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bot", "");
	stage(rig, "den", "dice 1 1");
	rig->stalled = true;
	rig_hear(rig, (struct line){
			      .id = "cut", .channel = "den", .user = "ann", .text = "!roll; end" });
	rig_restart(rig, 0);
	hear_with_id(rig, "cut", "!roll; end");
	assert_int_equal(rig->unsettled, 1);
	rig->stalled = false;
	rig_settle(rig);
	assert_int_equal(rig->unsettled, 0);
	assert_int_equal(times_told(rig, "den", "Bot rolls"), 1);
}

static void a_plan_for_a_game_that_has_moved_on_is_dropped(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bot", "");
	stage(rig, "den", "dice 1 1");
	rig_say(rig, "ann", "!roll");
	rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!end" });
	rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!undo" });
	rig_settle(rig);
	g_autofree struct table *t = rig_load(rig, "den");

	assert_int_equal(t->game.turn, 0);
	assert_int_equal(times_told(rig, "den", "Bot rolls"), 0);
}

static void ended_games_are_kept_for_as_long_as_the_operator_says(void **state)
{
	const int64_t day = 24 * INT64_C(3600000);
	struct rig *rig = *state;

	rig_configure(rig, "[settlerd]\nretention-days = 3\n");
	rig_start_game(rig, "attic", "bo cy", "");
	rig_start_game(rig, "den", "ann bot", "");
	rig_say(rig, "ann", "!abandon");
	rig_wait(rig, 2 * day);
	assert_int_not_equal(store_find_game(rig->store, "fake", "den", STATUS_ABANDONED), 0);
	rig_wait(rig, 2 * day);
	assert_int_equal(store_find_game(rig->store, "fake", "den", STATUS_ABANDONED), 0);
	assert_int_not_equal(store_find_game(rig->store, "fake", "attic", STATUS_OPEN), 0);
}

static void a_hint_is_for_the_game_as_it_stands_when_it_is_told(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "dice 1 1");
	rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!hint" });
	rig_say(rig, "ann", "!roll");
	assert_int_equal(times_told(rig, "ann", "`!roll`"), 0);
	assert_int_equal(times_told(rig, "ann", "`!end`"), 1);
	assert_int_equal(rig->unsettled, 0);
}

static void a_hint_that_a_crash_cut_short_is_given_after_it(void **state)
{
	struct rig *rig = *state;
	struct error err;

	rig_start_game(rig, "den", "ann bo", "");
	store_add_hint(rig->store, store_find_game(rig->store, "fake", "den", STATUS_OPEN), "ann");
	assert_true(store_commit(rig->store, &err));
	rig_restart(rig, 0);
	rig_restart(rig, 0);
	assert_int_equal(times_told(rig, "ann", "`!roll`"), 1);
}

static void a_hint_is_on_record_until_the_worker_has_answered(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!hint" });
	g_autoptr(GArray) before = store_games_with_hints(rig->store, "fake");

	assert_int_equal(rig->loop.active_reqs.count, 1);
	rig_settle(rig);
	g_autoptr(GArray) after = store_games_with_hints(rig->store, "fake");

	assert_int_equal(before->len, 1);
	assert_int_equal(after->len, 0);
	assert_int_equal(times_told(rig, "ann", "`!roll`"), 1);
}

int test_main_loop(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_line_that_was_heard_is_not_played_again),
		rig_test(lines_that_come_together_share_a_commit),
		rig_test(other_talk_costs_no_commit),
		rig_test(a_move_that_cannot_be_saved_is_not_made_then_or_later),
		rig_test(a_note_outlives_a_failed_commit),
		rig_test(a_computers_turn_that_a_stop_cut_short_is_played_after_it),
		rig_test(a_line_that_comes_again_waits_for_what_it_left_undone),
		rig_test(a_plan_for_a_game_that_has_moved_on_is_dropped),
		rig_test(ended_games_are_kept_for_as_long_as_the_operator_says),
		rig_test(a_hint_is_for_the_game_as_it_stands_when_it_is_told),
		rig_test(a_hint_that_a_crash_cut_short_is_given_after_it),
		rig_test(a_hint_is_on_record_until_the_worker_has_answered),
	};

	return cmocka_run_group_tests_name("main loop", tests, NULL, NULL);
}
