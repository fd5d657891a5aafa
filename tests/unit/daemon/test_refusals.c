/* A refused command is undone as a whole. */
#include "daemon/games/list.h"
#include "daemon/play/checkpoint.h"
#include "daemon/play/ending.h"
#include "daemon/play/play.h"
#include "engine/games/list.h"
#include "storage/games.h"
#include "tests/unit/daemon/tests.h"

static int64_t game_in_den(struct rig *rig, enum game_status status)
{
	return store_find_game(rig->store, rig->ops.name, "den", status);
}

static int record_length(struct rig *rig, int64_t game)
{
	g_auto(GStrv) lines = store_record(rig->store, game);

	return g_strv_length(lines);
}

static void the_table_the_posts_and_the_rows_are_put_back(void **state)
{
	struct rig *rig = *state;
	struct environment env = { .platform = rig->ops.name,
		                   .ops = &rig->ops,
		                   .store = rig->store,
		                   .config = rig->config,
		                   .games = game_uis,
		                   .rulesets = rulesets,
		                   .counters = &(struct counters){ 0 },
		                   .now = rig_now };

	rig_start_game(rig, "den", "ann bo", "");
	int64_t game = game_in_den(rig, STATUS_OPEN);
	int lines = record_length(rig, game);
	struct context *ctx = context_new(&env, NULL, NULL);

	assert_true(context_load_table(ctx, game));
	post_add(secret_item(ctx, 0)->post, SPAN_TEXT, "before");
	struct checkpoint *checkpoint = checkpoint_new(ctx);

	assert_true(play(ctx, move_of(&move_roll, 0)));
	post_add(secret_item(ctx, 0)->post, SPAN_TEXT, " and after");
	post_add(secret_item(ctx, 1)->post, SPAN_TEXT, "after");
	end_abandoned(ctx);
	checkpoint_undo_changes(checkpoint, ctx);

	g_autofree char *saved = table_save(ctx->table);

	assert_string_equal(saved, ctx->saved);
	assert_true(post_is_empty(ctx->public));
	assert_string_equal(post_text(&ctx->narrator, secret_item(ctx, 0)->post), "before");
	assert_true(outbox_item_is_empty(secret_item(ctx, 1)));
	assert_int_equal(ctx->hands_due, 0);
	assert_int_equal(game_in_den(rig, STATUS_OPEN), game);
	assert_int_equal(record_length(rig, game), lines);
	context_free(ctx);
}

static void the_commands_before_a_refused_one_stand(void **state)
{
	struct rig *rig = *state;

	rig_start_game(rig, "den", "ann bo", "hand-limit=off");
	int64_t game = game_in_den(rig, STATUS_OPEN);
	int lines = record_length(rig, game);

	rig_say(rig, "ann", "!roll; roll");
	rig_restart(rig, 0);
	assert_int_equal(record_length(rig, game), lines + 1);
	assert_int_equal(times_told(rig, "den", "ann rolls"), 1);
}

static void the_mark_on_a_damaged_game_outlasts_the_refusal(void **state)
{
	struct rig *rig = *state;
	struct error err;

	rig_start_game(rig, "den", "ann bo", "");
	int64_t game = game_in_den(rig, STATUS_OPEN);

	rig_say(rig, "ann", "!abandon");
	rig_say(rig, "bo", "!abandon");
	store_save_game(rig->store, game, "{", rig_now());
	assert_true(store_commit(rig->store, &err));
	rig_forget(rig);
	rig_say(rig, "ann", "!rematch");
	assert_int_equal(game_in_den(rig, STATUS_DAMAGED), game);
	assert_int_equal(times_told(rig, "den", "damaged"), 1);
}

int test_refusals(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_table_the_posts_and_the_rows_are_put_back),
		rig_test(the_commands_before_a_refused_one_stand),
		rig_test(the_mark_on_a_damaged_game_outlasts_the_refusal),
	};

	return cmocka_run_group_tests_name("refusals", tests, NULL, NULL);
}
