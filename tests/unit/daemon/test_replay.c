/* Stepping through a stored record. */
#include "daemon/table/replay.h"

#include <string.h>

#include "engine/games/list.h"
#include "engine/json/save.h"
#include "storage/games.h"
#include "tests/unit/daemon/tests.h"

/* ann does what `!hint` advises, and takes back what she can before she does it again. */
static int64_t given_game_with_undone_moves(struct rig *rig)
{
	int undone = 0;

	rig_say(rig, "ann", "!new; bot easy; bot easy; start");
	for (int i = 0; i < 12; i++) {
		rig_forget(rig);
		rig_say(rig, "ann", "!hint");
		g_autofree char *hint = rig_text_to(rig, "ann");
		g_auto(GStrv) parts = g_strsplit(hint, "`", 3);

		assert_int_equal(g_strv_length(parts), 3);
		rig_say(rig, "ann", parts[1]);
		g_autofree struct table *t = rig_load(rig, "den");

		if (t->undoer != NO_SEAT) {
			rig_say(rig, "ann", "!undo");
			rig_say(rig, "ann", parts[1]);
			undone++;
		}
	}
	assert_true(undone > 0);
	return store_find_game(rig->store, rig->ops.name, "den", STATUS_OPEN);
}

static char *saved(const struct game *g)
{
	struct json_writer w = { 0 };

	game_save(&w, NULL, g);
	return jw_finish(&w);
}

static void a_record_leads_to_the_saved_game(void **state)
{
	struct rig *rig = *state;
	int64_t id = given_game_with_undone_moves(rig);
	g_autofree struct table *t = rig_load_game(rig, id);
	struct replay *r = replay_new(rulesets, store_record(rig->store, id));

	while (replay_step(r))
		;
	g_autofree char *replayed = saved(&r->game), *stored = saved(&t->game);

	assert_false(r->broken);
	assert_int_equal(r->played, t->lines - 1);
	assert_string_equal(replayed, stored);
	replay_free(r);
}

static void assert_breaks(char **lines, int index, const char *damage, const char *reason)
{
	struct replay *r;

	lines = g_strdupv(lines);
	g_free(lines[index]);
	lines[index] = g_strdup(damage);
	for (r = replay_new(rulesets, lines); replay_step(r);)
		;
	assert_true(r->broken);
	assert_int_equal(r->played, MAX(index - 1, 0));
	assert_non_null(strstr(r->err.text, reason));
	replay_free(r);
}

static void a_damaged_record_stops_at_the_damage(void **state)
{
	struct rig *rig = *state;
	g_auto(GStrv) lines = store_record(rig->store, given_game_with_undone_moves(rig));

	assert_breaks(lines, 0, "{}", "line 1: a record starts with a header");
	assert_breaks(lines, 3, "{", "line 4: it is not JSON");
	assert_breaks(lines, 3, "{\"seat\":0,\"do\":\"end\"}", "line 4: the rules refuse");
}

int test_replay(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_record_leads_to_the_saved_game),
		rig_test(a_damaged_record_stops_at_the_damage),
	};

	return cmocka_run_group_tests_name("replay", tests, NULL, NULL);
}
