/* Messages that are edited in place: merging, resending, and edits that fail. */
#include <string.h>

#include "tests/unit/daemon/tests.h"

/* The lobby is then the message "#1". */
static struct rig *given_lobby(void **state)
{
	struct rig *rig = *state;

	rig_allow_edits(rig);
	rig_say(rig, "ann", "!new");
	rig_forget(rig);
	return rig;
}

static void press(struct rig *rig, const char *user, const char *command)
{
	g_autofree char *text = g_strconcat("at 1 ", command, NULL);

	rig_hear(rig, (struct line){ .channel = "den",
	                             .user = user,
	                             .text = text,
	                             .addressed = true,
	                             .private_reply = true });
	rig_settle(rig);
}

static void assert_shows(const struct sent *sent, const char *message, const char *words)
{
	g_autofree char *text = post_plain(sent->post);

	assert_string_equal(sent->message, message);
	assert_non_null(strstr(text, words));
}

static struct send_result is_unsure(struct rig *rig, const char *message)
{
	return (struct send_result){ SEND_UNSURE };
}

static struct send_result is_gone(struct rig *rig, const char *message)
{
	return (struct send_result){ SEND_NOT_EDITABLE };
}

static void edits_that_wait_are_merged(void **state)
{
	struct rig *rig = given_lobby(state);

	rig->stalled = true;
	press(rig, "bo", "join");
	press(rig, "cy", "join");
	press(rig, "cy", "leave");
	press(rig, "dee", "join");
	rig->stalled = false;
	rig_settle(rig);
	assert_int_equal(rig->sent->len, 2);
	assert_shows(attempt(rig, 1), "#1",
	             "cy leaves the table.\nSeated: ann (red), bo (blue), dee");
	assert_int_equal(times_told(rig, "den", "Seated"), 2);
	assert_int_equal(rig->unsettled, 0);
}

static void an_answer_to_typing_is_not_hidden_in_an_edit(void **state)
{
	struct rig *rig = given_lobby(state);

	rig->stalled = true;
	press(rig, "bo", "join");
	press(rig, "cy", "join");
	rig_say(rig, "dee", "!costs");
	rig->stalled = false;
	rig_settle(rig);
	assert_true(attempt(rig, 1)->is_edit);
	assert_shows(attempt(rig, 2), "#2", "Road:");
}

static void an_edit_that_a_restart_cut_off_comes_again_the_same(void **state)
{
	struct rig *rig = given_lobby(state);

	press(rig, "bo", "join");
	rig->stalled = true;
	press(rig, "bo", "leave");
	rig->stalled = false;
	rig_restart(rig, 0);
	g_autofree char *first = post_plain(attempt(rig, -2)->post);
	g_autofree char *again = post_plain(attempt(rig, -1)->post);

	assert_int_equal(rig->sent->len, 3);
	assert_string_equal(first, again);
	assert_shows(attempt(rig, -1), "#1", "bo leaves");
}

static void a_message_that_is_gone_is_replaced_once(void **state)
{
	struct rig *rig = given_lobby(state);

	rig->judge_edit = is_gone;
	press(rig, "bo", "join");
	rig->judge_edit = NULL;
	press(rig, "cy", "join");
	assert_int_equal(rig->sent->len, 3);
	assert_false(attempt(rig, 1)->is_edit);
	assert_shows(attempt(rig, 2), "#2", "cy (white)");
}

static void buttons_that_will_not_go_hold_up_no_post_for_long(void **state)
{
	struct rig *rig = given_lobby(state);

	rig->judge_edit = is_unsure;
	rig_say(rig, "bo", "!join");
	rig_wait(rig, 2000);
	rig_wait(rig, 2000);
	assert_shows(attempt(rig, -1), "#2", "bo (blue)");
}

static bool is_short(const struct post *post)
{
	return post_length(post) < 400;
}

static void a_full_message_goes_on_in_a_new_one(void **state)
{
	struct rig *rig = given_lobby(state);

	rig->ops.fits = is_short;
	for (int i = 0; i < 12; i++) {
		press(rig, "bo", "join");
		press(rig, "bo", "leave");
	}
	for (guint i = 0; i < rig->sent->len; i++)
		assert_true(is_short(attempt(rig, i)->post));
	assert_shows(attempt(rig, -1), "#2", "bo leaves");
}

static void a_lobby_that_closes_loses_its_buttons(void **state)
{
	struct rig *rig = given_lobby(state);

	press(rig, "ann", "leave");
	assert_true(attempt(rig, 0)->is_edit && attempt(rig, 0)->post->suggestions->len == 0);
	assert_shows(attempt(rig, 1), "#2", "the table is closed");
}

int test_slots(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(edits_that_wait_are_merged),
		rig_test(an_answer_to_typing_is_not_hidden_in_an_edit),
		rig_test(an_edit_that_a_restart_cut_off_comes_again_the_same),
		rig_test(a_message_that_is_gone_is_replaced_once),
		rig_test(buttons_that_will_not_go_hold_up_no_post_for_long),
		rig_test(a_full_message_goes_on_in_a_new_one),
		rig_test(a_lobby_that_closes_loses_its_buttons),
	};

	return cmocka_run_group_tests_name("slots", tests, NULL, NULL);
}
