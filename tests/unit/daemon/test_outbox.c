/* The outbox: order, merging, limits and resending. */
#include <string.h>

#include "daemon/outbox/outbox.h"
#include "tests/unit/daemon/tests.h"

/* `rig->arg` is a list of outcomes for the next attempts, after which all are delivered. */
static struct send_result by_script(struct rig *rig, const struct envelope *to,
                                    const struct post *post)
{
	return (struct send_result){ GPOINTER_TO_INT(g_queue_pop_head(rig->arg)) };
}

static void given_outcomes(struct rig *rig, GQueue *script, enum send_outcome first,
                           enum send_outcome second)
{
	g_queue_push_tail(script, GINT_TO_POINTER(first));
	g_queue_push_tail(script, GINT_TO_POINTER(second));
	rig->arg = script;
	rig->judge = by_script;
}

static void release(struct rig *rig)
{
	rig->stalled = false;
	rig_settle(rig);
}

static int boards_in(const struct sent *sent)
{
	return sent->post->files->len;
}

static void posts_that_wait_are_merged_in_order(void **state)
{
	struct rig *rig = *state;

	rig->stalled = true;
	rig_say(rig, "ann", "!new");
	rig_say(rig, "bo", "!join");
	rig_say(rig, "cy", "!costs");
	assert_int_equal(rig->unsettled, 3);
	release(rig);
	g_autofree char *second = post_plain(attempt(rig, 1)->post);

	assert_int_equal(rig->sent->len, 2);
	assert_true(strstr(second, "bo (blue)") < strstr(second, "Road:"));
	assert_non_null(strstr(second, "bo (blue)"));
	assert_int_equal(rig->unsettled, 0);
}

static void a_limited_post_takes_in_those_that_came_meanwhile(void **state)
{
	GQueue script = G_QUEUE_INIT;
	struct rig *rig = *state;

	given_outcomes(rig, &script, SEND_LIMITED, SEND_DELIVERED);
	rig->stalled = true;
	rig_say(rig, "ann", "!new");
	rig_say(rig, "cy", "!costs");
	release(rig);
	assert_int_equal(rig->sent->len, 2);
	assert_int_equal(times_told(rig, "den", "opens a table"), 1);
	assert_int_equal(times_told(rig, "den", "Road:"), 1);
}

static void a_post_that_may_have_arrived_comes_again_unchanged(void **state)
{
	GQueue script = G_QUEUE_INIT;
	struct rig *rig = *state;

	given_outcomes(rig, &script, SEND_UNSURE, SEND_LIMITED);
	rig_say(rig, "ann", "!new");
	rig_say(rig, "cy", "!costs");
	rig_wait(rig, 1000);
	assert_int_equal(rig->unsettled, 0);
	g_autofree char *first = post_plain(attempt(rig, 0)->post),
			*third = post_plain(attempt(rig, 2)->post);

	assert_int_equal(rig->sent->len, 4);
	assert_string_equal(attempt(rig, 0)->key, attempt(rig, 2)->key);
	assert_string_equal(first, third);
	assert_string_not_equal(attempt(rig, 2)->key, attempt(rig, 3)->key);
}

static void after_a_restart_a_post_keeps_its_key(void **state)
{
	struct rig *rig = *state;

	rig->stalled = true;
	rig_say(rig, "ann", "!new");
	rig_say(rig, "cy", "!costs");
	rig_restart(rig, 0);
	release(rig);
	assert_int_equal(rig->sent->len, 3);
	assert_string_equal(attempt(rig, 0)->key, attempt(rig, 1)->key);
	rig_restart(rig, 0);
	assert_int_equal(rig->sent->len, 3);
}

static void only_the_newest_waiting_picture_and_hand_are_sent(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "hand ann 2 wood 2 brick");
	stage(rig, "den", "dice 1 1");
	rig->ops.text_board = false;
	rig->stalled = true;
	rig_say(rig, "ann", "!roll");
	rig_say(rig, "ann", "!road 18-24; board; hand");
	rig_say(rig, "ann", "!road 24-30; board; hand");
	release(rig);
	assert_int_equal(rig->sent->len, 4);
	assert_int_equal(boards_in(attempt(rig, 2)) + boards_in(attempt(rig, 3)), 1);
	assert_int_equal(times_told(rig, "ann", "Your hand"), 2);
	assert_int_equal(times_told(rig, "ann", "Your hand: nothing"), 1);
}

static struct send_result den_is_limited(struct rig *rig, const struct envelope *to,
                                         const struct post *post)
{
	return (struct send_result){ g_strcmp0(to->channel, "den") ? SEND_DELIVERED : SEND_LIMITED,
		                     3600 * 1000 };
}

static void a_stuck_destination_holds_up_no_other(void **state)
{
	struct rig *rig = *state;

	rig->judge = den_is_limited;
	rig_say(rig, "ann", "!costs");
	rig_hear(rig, (struct line){ .channel = "attic", .user = "bo", .text = "!costs" });
	rig_settle(rig);
	assert_int_equal(times_told(rig, "den", "Road:"), 0);
	assert_int_equal(times_told(rig, "attic", "Road:"), 1);
}

static void after_a_limit_on_everything_the_awaited_post_goes_first(void **state)
{
	GQueue script = G_QUEUE_INIT;
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "dice 1 1");
	given_outcomes(rig, &script, SEND_ALL_LIMITED, SEND_ALL_LIMITED);
	rig->stalled = true;
	rig_say(rig, "bo", "!hand");
	rig_hear(rig, (struct line){ .channel = "attic", .user = "cy", .text = "!costs" });
	rig_settle(rig);
	rig->sink->online(rig->sink, false);
	rig_say(rig, "ann", "!roll; end");
	release(rig);
	rig->stalled = true;
	rig->sink->online(rig->sink, true);
	rig_settle(rig);
	assert_int_equal(rig->sent->len, 3);
	assert_string_equal(attempt(rig, 2)->channel, "den");
	release(rig);
	assert_string_equal(attempt(rig, 3)->channel, "attic");
	assert_int_equal(rig->sent->len, 6);
}

static struct send_result all_is_limited(struct rig *rig, const struct envelope *to,
                                         const struct post *post)
{
	return (struct send_result){ SEND_ALL_LIMITED };
}

static void given_all_limited(struct rig *rig, const char *users)
{
	rig_start_game(rig, "den", users, "");
	rig_forget(rig);
	rig->judge = all_is_limited;
	rig->stalled = true;
}

static void answer_rounds(struct rig *rig, int rounds)
{
	for (; rounds > 0; rounds--) {
		rig_answer(rig);
		rig_settle(rig);
	}
}

static void a_hand_that_was_passed_over_twice_goes_first(void **state)
{
	struct rig *rig = *state;

	given_all_limited(rig, "ann bo");
	rig_say(rig, "bo", "!hand");
	rig_say(rig, "ann", "!costs");
	answer_rounds(rig, 3);
	rig->judge = NULL;
	assert_int_equal(rig->sent->len, 5);
	assert_string_equal(attempt(rig, 2)->channel, "den");
	assert_string_equal(attempt(rig, 3)->channel, "den");
	assert_string_equal(attempt(rig, 4)->user, "bo");
	release(rig);
}

static void overdue_items_take_turns_with_the_channel(void **state)
{
	struct rig *rig = *state;

	given_all_limited(rig, "ann bo cy");
	rig_say(rig, "bo", "!hand");
	rig_say(rig, "cy", "!hand");
	rig_say(rig, "ann", "!costs");
	answer_rounds(rig, 2);
	rig->judge = NULL;
	answer_rounds(rig, 2);
	assert_int_equal(rig->sent->len, 8);
	assert_string_equal(attempt(rig, 5)->user, "bo");
	assert_null(attempt(rig, 6)->user);
	assert_string_equal(attempt(rig, 7)->user, "cy");
	release(rig);
}

static bool is_short(const struct post *post)
{
	g_autofree char *text = post_plain(post);

	return strlen(text) <= 600;
}

static struct send_result refuse_files(struct rig *rig, const struct envelope *to,
                                       const struct post *post)
{
	assert_true(is_short(post));
	return (struct send_result){ post->files->len > 0 ? SEND_FILES_REFUSED : SEND_DELIVERED };
}

static void a_refused_picture_goes_out_in_words(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	rig->ops.text_board = false;
	rig->ops.fits = is_short;
	rig->judge = refuse_files;
	rig_say(rig, "ann", "!board");
	assert_non_null(strstr(post_file(attempt(rig, 0)->post, 0)->alt, "ann"));
	assert_int_equal(times_told(rig, "den", "Row 5"), 1);
	assert_int_equal(times_told(rig, "den", "Waiting for ann"), 1);
	assert_string_not_equal(attempt(rig, 1)->key, attempt(rig, 2)->key);
}

static void an_unreachable_channel_keeps_its_posts_and_stops_its_clock(void **state)
{
	GQueue script = G_QUEUE_INIT;
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "timer=30s");
	stage(rig, "den", "dice 1 1");
	given_outcomes(rig, &script, SEND_UNREACHABLE, SEND_DELIVERED);
	rig_say(rig, "ann", "!roll");
	rig_wait(rig, 3600 * INT64_C(1000));
	assert_int_equal(times_told(rig, "den", "ann"), 0);
	rig->sink->reachable(rig->sink, "den", true);
	rig_settle(rig);
	assert_int_equal(times_told(rig, "den", "ann rolls"), 1);
	assert_int_equal(times_told(rig, "den", "⏳"), 0);
	assert_int_equal(times_told(rig, "den", "@ann"), 1);
}

static bool takes_one_line(const struct post *post)
{
	g_autofree char *text = post_plain(post);

	return !strchr(g_strchomp(text), '\n');
}

static void a_full_outbox_refuses_commands_until_it_has_room(void **state)
{
	struct rig *rig = *state;

	rig->ops.fits = takes_one_line;
	rig->sink->online(rig->sink, false);
	for (int i = 0; i < MAX_WAITING_ITEMS / 4; i++)
		rig_hear(rig, (struct line){ .channel = "den", .user = "ann", .text = "!costs" });
	rig_say(rig, "ann", "!new");
	rig->sink->online(rig->sink, true);
	rig_settle(rig);
	assert_int_equal(times_told(rig, "den", "that was not done"), 1);
	assert_int_equal(times_told(rig, "den", "Road:"), MAX_WAITING_ITEMS / 4);
	rig_say(rig, "ann", "!new");
	assert_int_equal(times_told(rig, "den", "ann opens a table"), 1);
}

/* Longer than any wait between two tries. */
static void wait_minutes(struct rig *rig, int minutes)
{
	for (; minutes > 0; minutes--)
		rig_wait(rig, 60 * INT64_C(1000));
}

static struct send_result fail_on_costs(struct rig *rig, const struct envelope *to,
                                        const struct post *post)
{
	g_autofree char *text = post_plain(post);

	return (struct send_result){ strstr(text, "Road:") ? SEND_UNSURE : SEND_DELIVERED };
}

static void a_post_that_always_fails_lets_the_others_by_and_is_given_up(void **state)
{
	struct rig *rig = *state;

	rig->judge = fail_on_costs;
	rig_say(rig, "ann", "!costs");
	rig_say(rig, "ann", "!new");
	for (int second = 0; second < 10; second++)
		rig_wait(rig, 1000);
	assert_int_equal(times_told(rig, "den", "ann opens a table"), 1);
	rig_say(rig, "bo", "!join");
	wait_minutes(rig, 1);
	assert_int_equal(main_loop_counters(rig->main_loop).posts_dropped, 0);
	rig_say(rig, "cy", "!join");
	wait_minutes(rig, 1);
	assert_int_equal(times_told(rig, "den", "could not be delivered"), 1);
	assert_int_equal(main_loop_counters(rig->main_loop).posts_dropped, 1);
	assert_int_equal(rig->unsettled, 0);
	rig_forget(rig);
	rig_restart(rig, 0);
	assert_int_equal(rig->sent->len, 0);
}

static void two_such_posts_in_a_row_block_nothing_either(void **state)
{
	struct rig *rig = *state;

	rig->judge = fail_on_costs;
	rig_say(rig, "ann", "!costs");
	rig_say(rig, "bo", "!costs");
	wait_minutes(rig, 5);
	rig_say(rig, "ann", "!new");
	wait_minutes(rig, 5);
	assert_int_equal(times_told(rig, "den", "ann opens a table"), 1);
}

static struct send_result fail_on_files(struct rig *rig, const struct envelope *to,
                                        const struct post *post)
{
	return (struct send_result){ post->files->len > 0 ? SEND_UNSURE : SEND_DELIVERED };
}

static void a_picture_that_always_fails_arrives_in_words(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	rig->ops.text_board = false;
	rig->judge = fail_on_files;
	rig_say(rig, "ann", "!board");
	rig_say(rig, "ann", "!costs");
	wait_minutes(rig, 4);
	assert_int_equal(times_told(rig, "den", "Row 5"), 1);
	assert_string_equal(attempt(rig, 0)->key, attempt(rig, -1)->key);
	assert_int_equal(rig->unsettled, 0);
}

static struct send_result den_is_down(struct rig *rig, const struct envelope *to,
                                      const struct post *post)
{
	return (struct send_result){ g_strcmp0(to->channel, "den") ? SEND_DELIVERED : SEND_UNSURE };
}

static void a_long_outage_loses_no_post_and_keeps_their_order(void **state)
{
	static const char *const users[] = { "ann", "bea", "cyd", "dee" };
	struct rig *rig = *state;

	rig->judge = den_is_down;
	for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
		rig_say(rig, users[i], i == 0 ? "!new" : "!join");
		rig_say_in(rig, "attic", "eve", "!costs");
		wait_minutes(rig, 30);
	}
	rig_forget(rig);
	rig->judge = NULL;
	wait_minutes(rig, 1);
	assert_int_equal(rig->sent->len, G_N_ELEMENTS(users));
	for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
		g_autofree char *text = post_plain(attempt(rig, i)->post);

		assert_non_null(strstr(text, users[i]));
		assert_null(i + 1 < G_N_ELEMENTS(users) ? strstr(text, users[i + 1]) : NULL);
	}
	assert_int_equal(main_loop_counters(rig->main_loop).posts_dropped, 0);
}

static struct send_result den_is_closed(struct rig *rig, const struct envelope *to,
                                        const struct post *post)
{
	bool closed = g_strcmp0(to->channel, "den") == 0 || to->user;

	return (struct send_result){ closed ? SEND_UNREACHABLE : SEND_DELIVERED };
}

static void waiting_posts_follow_a_channel_that_moves(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "dice 1 1");
	rig->judge = den_is_closed;
	rig_say(rig, "bo", "!costs");
	rig->sink->online(rig->sink, false);
	rig_hear(rig, (struct line){
			      .channel = "den", .thread = "old", .user = "ann", .text = "!roll" });
	rig->sink->moved(rig->sink, "den", "attic");
	rig_forget(rig);
	rig_restart(rig, 0);
	assert_int_equal(times_told(rig, "attic", "Road:"), 1);
	assert_int_equal(times_told(rig, "attic", "ann rolls"), 1);
	assert_int_equal(times_told(rig, "attic", "can't reach you in private"), 1);
	for (guint i = 0; i < rig->sent->len; i++) {
		assert_null(attempt(rig, i)->thread);
		assert_int_not_equal(g_strcmp0(attempt(rig, i)->channel, "den"), 0);
	}
}

static void a_channel_may_move_while_a_post_is_being_sent(void **state)
{
	struct rig *rig = *state;

	rig->stalled = true;
	rig_say(rig, "ann", "!new");
	rig_say(rig, "cy", "!costs");
	rig->sink->moved(rig->sink, "den", "attic");
	rig_settle(rig);
	assert_int_equal(rig->unsettled, 2);
	release(rig);
	assert_int_equal(times_told(rig, "attic", "ann opens a table"), 1);
	assert_int_equal(times_told(rig, "attic", "Road:"), 1);
	assert_int_equal(rig->unsettled, 0);
}

int test_outbox(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(posts_that_wait_are_merged_in_order),
		rig_test(a_limited_post_takes_in_those_that_came_meanwhile),
		rig_test(a_post_that_may_have_arrived_comes_again_unchanged),
		rig_test(after_a_restart_a_post_keeps_its_key),
		rig_test(only_the_newest_waiting_picture_and_hand_are_sent),
		rig_test(a_stuck_destination_holds_up_no_other),
		rig_test(after_a_limit_on_everything_the_awaited_post_goes_first),
		rig_test(a_hand_that_was_passed_over_twice_goes_first),
		rig_test(overdue_items_take_turns_with_the_channel),
		rig_test(a_refused_picture_goes_out_in_words),
		rig_test(an_unreachable_channel_keeps_its_posts_and_stops_its_clock),
		rig_test(a_full_outbox_refuses_commands_until_it_has_room),
		rig_test(a_post_that_always_fails_lets_the_others_by_and_is_given_up),
		rig_test(two_such_posts_in_a_row_block_nothing_either),
		rig_test(a_picture_that_always_fails_arrives_in_words),
		rig_test(a_long_outage_loses_no_post_and_keeps_their_order),
		rig_test(waiting_posts_follow_a_channel_that_moves),
		rig_test(a_channel_may_move_while_a_post_is_being_sent),
	};

	return cmocka_run_group_tests_name("outbox", tests, NULL, NULL);
}
