/* `!me autopass on`, with the pauses that it has where the seed is not fixed. */
#include "tests/unit/daemon/tests.h"

enum { SOONEST_MS = 8000, LATEST_MS = 20000, LONG_MS = 60000, LONGEST_MS = 72000 };
enum { AN_HOUR_MS = 3600000 };

/* Ann is about to roll a 2, which pays nobody. */
static void given_game(struct rig *rig, const char *options, const char *hand, bool autopass)
{
	rig_start_game(rig, "den", "ann bo cy", options);
	rig->unseeded = true;
	rig_restart(rig, 0);
	if (autopass)
		rig_say_in(rig, NULL, "ann", "!me autopass on");
	assert_true(stage(rig, "den", hand));
	assert_true(stage(rig, "den", "hand bo 1 ore"));
	assert_true(stage(rig, "den", "dice 1 1"));
	rig_forget(rig);
}

static int seat_on_turn(struct rig *rig)
{
	g_autofree struct table *t = rig_load(rig, "den");

	return t->game.turn;
}

/* The turn is still ann's until `soonest_ms` from now, and bo's by `latest_ms`. */
static void assert_passes_between(struct rig *rig, int soonest_ms, int latest_ms)
{
	rig_wait(rig, soonest_ms - 1);
	assert_int_equal(seat_on_turn(rig), 0);
	rig_wait(rig, latest_ms - soonest_ms + 1);
	assert_int_equal(seat_on_turn(rig), 1);
}

static char *posts_in_channel(const struct rig *rig)
{
	struct json_writer posts = { 0 };

	for (guint i = 0; i < rig->sent->len; i++) {
		if (attempt(rig, i)->channel)
			post_save(&posts, NULL, attempt(rig, i)->post);
	}
	assert_true(posts.length > 0);
	return jw_finish(&posts);
}

static char *channel_sees(const char *hand, bool autopass)
{
	struct rig *rig = rig_new();

	given_game(rig, "timer=5m", hand, autopass);
	rig_say(rig, "ann", "!roll");
	rig_wait(rig, SOONEST_MS - 1);
	rig_say(rig, "cy", "!status");
	rig_wait(rig, LATEST_MS - SOONEST_MS + 1);
	if (!autopass)
		rig_say_in(rig, NULL, "ann", "!end");
	char *seen = posts_in_channel(rig);

	rig_free(rig);
	return seen;
}

static void it_looks_like_the_private_end_of_a_player_who_could_build(void **state)
{
	g_autofree char *passed = channel_sees("hand ann 2 wood", true);
	g_autofree char *ended = channel_sees("hand ann 1 wood 1 brick", false);

	assert_string_equal(passed, ended);
}

static void the_pause_outlasts_a_restart_and_the_talk_of_others(void **state)
{
	struct rig *rig = *state;

	given_game(rig, "", "hand ann 1 wood", true);
	rig_say(rig, "ann", "!roll");
	rig_restart(rig, AN_HOUR_MS);
	rig_say(rig, "bo", "!status");
	assert_passes_between(rig, SOONEST_MS, LATEST_MS);
}

static void whoever_has_another_move_keeps_the_turn(void **state)
{
	static const char *const holdings[] = { "hand ann 1 wood 1 brick", "hand ann 4 ore",
		                                "cards ann knight" };

	for (size_t i = 0; i < G_N_ELEMENTS(holdings); i++) {
		struct rig *rig = rig_new();

		given_game(rig, "", holdings[i], true);
		rig_say(rig, "ann", "!roll");
		rig_wait(rig, LONGEST_MS);
		assert_int_equal(seat_on_turn(rig), 0);
		rig_free(rig);
	}
}

static void an_open_offer_is_never_stranded(void **state)
{
	struct rig *rig = *state;

	given_game(rig, "", "hand ann 1 wood", true);
	rig_say(rig, "ann", "!roll");
	rig_say(rig, "bo", "!offer ore for wood");
	rig_wait(rig, AN_HOUR_MS);
	rig_say(rig, "ann", "!accept");
	assert_int_equal(times_told(rig, "den", "🤝"), 1);
	assert_passes_between(rig, LONG_MS, LONGEST_MS);
}

static void a_player_who_speaks_gets_longer(void **state)
{
	struct rig *rig = *state;

	given_game(rig, "", "hand ann 1 wood", true);
	rig_say(rig, "ann", "!roll");
	rig_say(rig, "ann", "!hand");
	assert_int_equal(times_told(rig, "ann", "Your hand"), 1);
	assert_passes_between(rig, LONG_MS, LONGEST_MS);
}

static void it_waits_for_a_paused_game_and_can_be_switched_off(void **state)
{
	struct rig *rig = *state;

	given_game(rig, "", "hand ann 1 wood", true);
	rig_say(rig, "ann", "!roll; pause");
	rig_wait(rig, LONGEST_MS);
	rig_say(rig, "ann", "!resume; me autopass off");
	rig_wait(rig, LONGEST_MS);
	assert_int_equal(seat_on_turn(rig), 0);
}

static void the_timer_runs_on_beside_the_pause(void **state)
{
	struct rig *rig = *state;

	given_game(rig, "timer=1m", "hand ann 1 wood", true);
	rig_say(rig, "ann", "!roll; hand");
	rig_wait(rig, 50000);
	rig_say(rig, "ann", "!status");
	assert_int_equal(times_told(rig, "den", "Time left: 10 seconds"), 1);
	assert_passes_between(rig, 10000, 10000);
}

int test_autopass(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_looks_like_the_private_end_of_a_player_who_could_build),
		rig_test(the_pause_outlasts_a_restart_and_the_talk_of_others),
		cmocka_unit_test(whoever_has_another_move_keeps_the_turn),
		rig_test(an_open_offer_is_never_stranded),
		rig_test(a_player_who_speaks_gets_longer),
		rig_test(it_waits_for_a_paused_game_and_can_be_switched_off),
		rig_test(the_timer_runs_on_beside_the_pause),
	};

	return cmocka_run_group_tests_name("autopass", tests, NULL, NULL);
}
