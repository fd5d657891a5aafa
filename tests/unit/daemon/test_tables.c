/* Saved tables. */
#include <string.h>

#include "daemon/table/table_cache.h"
#include "engine/games/list.h"
#include "storage/games.h"
#include "tests/unit/daemon/tests.h"

static void given_busy_table(struct rig *rig)
{
	rig_start_game(rig, "den", "ann bo cy", "timer=90s");
	stage(rig, "den", "hand ann 3 wood 1 brick");
	stage(rig, "den", "hand bo 1 ore");
	stage(rig, "den", "dice 1 1");
	rig_say(rig, "ann", "!roll; offer wood for ore; road 18-24");
	rig_say(rig, "bo", "!accept; kick cy");
}

static void a_table_saves_and_loads_with_all_that_is_pending(void **state)
{
	struct rig *rig = *state;

	given_busy_table(rig);
	g_autofree struct table *t = rig_load(rig, "den"), *again = g_new(struct table, 1);
	g_autofree char *saved = table_save(t);
	struct error err;

	assert_int_equal(t->offers.open[0].takers, seat_bit(1));
	assert_int_equal(t->votes.open[0].type, VOTE_KICK);
	assert_int_equal(t->undoer, 0);
	assert_int_equal(t->clock, CLOCK_RUNNING);
	assert_true(table_load(rulesets, saved, again, &err));
	g_autofree char *saved_again = table_save(again);

	assert_string_equal(saved, saved_again);
}

static void damage_to_a_saved_table_is_named(void **state)
{
	static const char *const damages[][3] = {
		{ "\"phase\":\"playing\"", "\"phase\":\"resting\"", "\"phase\"" },
		{ "\"phase\":\"playing\"", "\"phase\":\"lobby\"", "its phase" },
		{ "\"colour\":\"blue\"", "\"colour\":\"red\"", "one colour" },
		{ "\"seed\":\"", "\"seed\":\"z", "its seed" },
		{ "\"to\":-1", "\"to\":5", "offer 1" },
		{ "\"seats\":[", "\"seats\":[{\"colour\":\"green\"},", "another table's" },
		{ "\"kick\",\"seat\":2", "\"kick\",\"seat\":3", "its votes" },
		{ "{", "", "not JSON" },
	};
	struct rig *rig = *state;

	given_busy_table(rig);
	g_autofree struct table *t = rig_load(rig, "den");
	g_autofree char *saved = table_save(t);

	for (size_t i = 0; i < G_N_ELEMENTS(damages); i++) {
		g_autoptr(GString) damaged = g_string_new(saved);
		struct error err;

		assert_int_equal(g_string_replace(damaged, damages[i][0], damages[i][1], 1), 1);
		assert_false(table_load(rulesets, damaged->str, t, &err));
		assert_non_null(strstr(err.text, damages[i][2]));
	}
}

static void a_damaged_game_is_set_aside_and_the_others_go_on(void **state)
{
	struct rig *rig = *state;
	struct stored_game kept;
	struct error err;

	rig_start_game(rig, "attic", "cy di", "");
	rig_start_game(rig, "den", "ann bo", "");
	int64_t id = store_find_game(rig->store, "fake", "den", STATUS_OPEN);

	store_save_game(rig->store, id, "{\"seats\":", rig_now());
	assert_true(store_commit(rig->store, &err));
	rig_say(rig, "ann", "!roll");
	rig_say(rig, "ann", "!roll");
	assert_int_equal(times_told(rig, "den", "is damaged"), 1);
	assert_true(store_load_game(rig->store, id, &kept));
	assert_string_equal(kept.state, "{\"seats\":");
	stored_game_clear(&kept);

	rig_hear(rig, (struct line){ .channel = "attic", .user = "cy", .text = "!roll" });
	rig_settle(rig);
	assert_int_equal(times_told(rig, "attic", "cy rolls"), 1);
}

static void the_cache_answers_only_for_the_text_that_it_has(void **state)
{
	struct rig *rig = *state;
	struct table_cache *cache = table_cache_new();
	struct error err;

	given_busy_table(rig);
	g_autofree struct table *t = rig_load(rig, "den"), *got = g_new(struct table, 1);
	g_autofree char *on_disk = table_save(t);

	t->paused = true;
	table_cache_put(cache, t, "what a failed commit held");
	assert_true(
		table_cache_load(cache, rulesets, t->id, "what a failed commit held", got, &err));
	assert_true(got->paused);
	assert_true(table_cache_load(cache, rulesets, t->id, on_disk, got, &err));
	assert_false(got->paused);
	assert_true(table_cache_load(cache, rulesets, t->id + (1 << 20), on_disk, got, &err));
	assert_int_equal(got->id, t->id + (1 << 20));

	table_cache_put(cache, t, "open");
	t->phase = PHASE_ABANDONED;
	table_cache_put(cache, t, "ended");
	assert_false(table_cache_load(cache, rulesets, t->id, "open", got, &err));
	assert_false(table_cache_load(cache, rulesets, t->id, "ended", got, &err));
	table_cache_free(cache);
}

int test_tables(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_table_saves_and_loads_with_all_that_is_pending),
		rig_test(damage_to_a_saved_table_is_named),
		rig_test(a_damaged_game_is_set_aside_and_the_others_go_on),
		rig_test(the_cache_answers_only_for_the_text_that_it_has),
	};

	return cmocka_run_group_tests_name("tables", tests, NULL, NULL);
}
