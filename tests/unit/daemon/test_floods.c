/* Floods, on a platform that takes five short posts in five seconds for each destination. */
#include <string.h>

#include "daemon/loop/flood.h"
#include "daemon/outbox/outbox.h"
#include "storage/games.h"
#include "tests/unit/daemon/tests.h"

enum { WINDOW_MS = 5000, POSTS_PER_WINDOW = 5, STEP_MS = 250 };

struct window {
	int64_t ends;
	int posts;
};

static bool fits_2000(const struct post *post)
{
	return post_length(post) <= 2000;
}

static struct send_result limit_the_channel(struct rig *rig, const struct envelope *to,
                                            const struct post *post)
{
	struct window *w = rig->arg;

	if (rig_now() >= w->ends)
		*w = (struct window){ rig_now() + WINDOW_MS };
	if (to->channel && w->posts++ >= POSTS_PER_WINDOW)
		return (struct send_result){ SEND_LIMITED, w->ends - rig_now() };
	return (struct send_result){ SEND_DELIVERED };
}

static void given_a_guarded_game(struct rig *rig)
{
	rig_start_game(rig, "den", "ann bo cy", "points=20");
	rig->ops.trusted = false;
	rig->ops.fits = fits_2000;
}

static void say_times(struct rig *rig, const char *user, const char *text, int times)
{
	for (; times > 0; times--)
		rig_hear(rig, (struct line){ .channel = "den", .user = user, .text = text });
	rig_settle(rig);
}

static void release(struct rig *rig)
{
	rig->stalled = false;
	rig_settle(rig);
}

static void a_look_that_a_chain_repeats_is_answered_once(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "");
	stage(rig, "den", "dice 1 1");
	rig_say(rig, "ann", "!board text; costs; map as text; costs; board text");
	assert_int_equal(times_told(rig, "den", "Row 5"), 1);
	assert_int_equal(times_told(rig, "den", "Road:"), 1);
	rig_say(rig, "ann", "!status; roll; status");
	assert_int_equal(times_told(rig, "den", "Waiting for ann"), 2);
}

static void a_look_whose_answer_still_waits_gets_no_second_one(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	rig->stalled = true;
	rig_say(rig, "ann", "!status");
	say_times(rig, "dee", "!costs", 5);
	say_times(rig, "eve", "!costs", 5);
	assert_int_equal(rig->unsettled, 11);
	release(rig);
	assert_int_equal(times_told(rig, "den", "Road:"), 1);
	assert_int_equal(rig->unsettled, 0);
	rig_say(rig, "dee", "!costs");
	assert_int_equal(times_told(rig, "den", "Road:"), 2);
}

static void long_answers_use_up_the_allowance_sooner(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	for (int i = 0; i < 30; i++)
		rig_say(rig, "dee", "!board text");
	assert_in_range(times_told(rig, "den", "Row 5"), 3, 8);
	assert_int_equal(times_told(rig, "den", "That is a lot at once"), 1);
}

static void a_move_at_the_head_of_a_chain_pays_for_nothing_else(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	stage(rig, "den", "hand ann 1 wood 1 brick");
	stage(rig, "den", "rolled");
	for (int i = 0; i < 30; i++)
		rig_say(rig, "ann", "!road 18-24; board text; undo");
	assert_in_range(times_told(rig, "den", "Row 5"), 1, 8);
	rig_say(rig, "ann", "!end");
	assert_int_equal(times_told(rig, "den", "@bo, your turn"), 1);
}

static void the_games_posts_overtake_an_onlookers_also_after_a_restart(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	stage(rig, "den", "dice 1 1");
	rig->stalled = true;
	rig_say(rig, "dee", "!board text; rules; costs");
	rig_say(rig, "ann", "!roll; end");
	rig_restart(rig, 0);
	rig_forget(rig);
	rig_restart(rig, 0);
	release(rig);
	g_autofree char *told = rig_text_to(rig, "den");

	assert_non_null(strstr(told, "ann rolls"));
	assert_true(strstr(told, "ann rolls") < strstr(told, "Row 5"));
	assert_int_equal(times_told(rig, "den", "Road:"), 1);
}

static void a_players_own_look_keeps_its_place(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	stage(rig, "den", "dice 1 1");
	rig_hear(rig, (struct line){ .channel = "den", .user = "bo", .text = "!status" });
	rig_say(rig, "ann", "!roll; end");
	g_autofree char *told = rig_text_to(rig, "den");

	assert_non_null(strstr(told, "Waiting for ann"));
	assert_true(strstr(told, "Waiting for ann") < strstr(told, "ann rolls"));
}

static void a_crowd_of_onlookers_cannot_fill_the_outbox(void **state)
{
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	stage(rig, "den", "dice 1 1");
	rig->stalled = true;
	for (int i = 0; i < 2 * MAX_LOW_PRIORITY_ITEMS; i++) {
		g_autofree char *user = g_strdup_printf("user%d", i);

		rig_say(rig, user, "!board text; roll");
	}
	rig_say(rig, "ann", "!roll; end");
	release(rig);
	/* Only the post that was under way, and her hand, go before it. */
	g_autofree char *third = post_plain(attempt(rig, 2)->post);

	assert_non_null(strstr(third, "ann rolls"));
	assert_in_range(times_told(rig, "den", "Row 5"), 1, MAX_LOW_PRIORITY_ITEMS);
	assert_int_equal(rig->unsettled, 0);
}

static void flood_for_a_step(struct rig *rig, GRand *random)
{
	static const char *const lines[] = {
		"!board text; rules; help; log; costs; where road; board; dice; settings; status",
		"!road 18-24; board text; rules; help; where road; undo",
		"!bank 4 wood for 1 ore; board text; rules; help; where road; costs",
		"!offer 1 wood for 1 ore; board text; rules; help; cancel",
		"!offer 1 wood for 1 sheep",
		"!leave; sub; leave; sub; leave; sub; leave; sub; leave; sub",
		"!pause; board text; resume",
		"!undo",
		"!hint",
	};

	for (int i = 0; i < 4; i++)
		say_times(rig, i % 2 ? "ann" : "dee",
		          lines[g_rand_int_range(random, 0, G_N_ELEMENTS(lines))], 1);
	rig_wait(rig, STEP_MS);
}

static void others_are_answered_within_ten_seconds_of_any_flood(void **state)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	struct rig *rig = *state;
	struct window window = { 0 };

	given_a_guarded_game(rig);
	rig->judge = limit_the_channel;
	rig->arg = &window;
	for (int round = 0; round < 30; round++) {
		stage(rig, "den", "hand ann 17 wood 1 brick");
		stage(rig, "den", "turn ann");
		stage(rig, "den", "rolled");
		for (int step = 0; step <= round; step++)
			flood_for_a_step(rig, random);
		int64_t asked = rig_now();

		rig_forget(rig);
		rig_say(rig, "bo",
		        "!resume"); /* in case ann's chain was cut short after `!pause` */
		stage(rig, "den", "turn bo");
		stage(rig, "den", "dice 1 1");
		rig_say(rig, "bo", "!roll");
		while (times_told(rig, "den", "bo rolls") == 0) {
			assert_in_range(rig_now() - asked, 0, 10000);
			flood_for_a_step(rig, random);
		}
	}
	rig->judge = NULL;
}

static int replays_allowed(struct rig *rig, const char *user)
{
	rig_forget(rig);
	for (int i = 0; i < FLOOD_BURST; i++)
		rig_say(rig, user, "!replay 1");
	return times_told(rig, "den", "can't follow");
}

/* The record of a staged game cannot be followed, so the answer is the same short one. */
static void a_long_record_costs_more_to_look_back_at(void **state)
{
	enum { LINES = 2000 };
	struct rig *rig = *state;

	given_a_guarded_game(rig);
	g_autofree struct table *t = rig_load(rig, "den");
	int of_a_short_one = replays_allowed(rig, "ann");

	for (int i = 0; i < LINES; i++)
		store_add_record_line(rig->store, t->id, t->lines + i, "{}", NULL);
	assert_in_range(replays_allowed(rig, "bo"), 1, of_a_short_one / 4);
}

int test_floods(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_long_record_costs_more_to_look_back_at),
		rig_test(a_look_that_a_chain_repeats_is_answered_once),
		rig_test(a_look_whose_answer_still_waits_gets_no_second_one),
		rig_test(long_answers_use_up_the_allowance_sooner),
		rig_test(a_move_at_the_head_of_a_chain_pays_for_nothing_else),
		rig_test(the_games_posts_overtake_an_onlookers_also_after_a_restart),
		rig_test(a_players_own_look_keeps_its_place),
		rig_test(a_crowd_of_onlookers_cannot_fill_the_outbox),
		rig_test(others_are_answered_within_ten_seconds_of_any_flood),
	};

	return cmocka_run_group_tests_name("floods", tests, NULL, NULL);
}
