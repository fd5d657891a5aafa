#include "tests/fuzz/stage.h"

#include <string.h>

#include "config/config.h"
#include "daemon/loop/main_loop.h"
#include "engine/games/list.h"
#include "engine/ruleset.h"
#include "storage/games.h"

static const char *const users[STAGE_USERS] = { "ann", "bo", "cy" };

struct pending_line {
	sent_fn *sent;
	void *arg;
};

struct stage {
	struct adapter adapter;
	struct config *config;
	struct store *store;
	struct main_loop *main_loop;
	struct chat_sink *sink;
	GQueue pending_lines;
	bool settled;
	char *suggested; /* the last command in a private post */
};

static struct stage *opening; /* for open_adapter(), which has no other way to find it */

static struct adapter *open_adapter(uv_loop_t *loop, GHashTable *settings, struct chat_sink *sink,
                                    struct error *err)
{
	opening->sink = sink;
	return &opening->adapter;
}

static void send_post(struct adapter *adapter, const struct envelope *to, const struct post *post,
                      sent_fn *sent, void *arg)
{
	struct stage *stage = (struct stage *)adapter;

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		g_assert_true(g_utf8_validate(span->text, -1, NULL));
		g_assert_true(span->style != SPAN_CODE || !strpbrk(span->text, "`\n"));
		if (to->user && span->style == SPAN_CODE) {
			g_free(stage->suggested);
			stage->suggested = g_strdup(span->text);
		}
	}
	g_queue_push_tail(&stage->pending_lines, g_memdup2(&(struct pending_line){ sent, arg },
	                                                   sizeof(struct pending_line)));
}

static void hand_in_receipts(struct stage *stage)
{
	while (stage->pending_lines.length > 0) {
		g_autofree struct pending_line *pending = g_queue_pop_head(&stage->pending_lines);

		pending->sent(pending->arg, &(struct send_result){ SEND_DELIVERED });
	}
}

static void line_done(struct adapter *adapter, const char *line_id)
{
	((struct stage *)adapter)->settled = true;
}

static void close_adapter(struct adapter *adapter, done_fn *done, void *arg)
{
	hand_in_receipts((struct stage *)adapter);
	done(arg);
}

static const struct adapter_ops stage_ops = {
	.name = "stage",
	.text_board = true,
	.trusted = true,
	.open = open_adapter,
	.send = send_post,
	.line_done = line_done,
	.close = close_adapter,
};

static int64_t still_time(void)
{
	return 1000000;
}

static void put_table(struct store *store, const char *saved)
{
	int64_t id = store_add_game(store, stage_ops.name, "den", still_time());
	struct error err;

	store_save_game(store, id, saved, still_time());
	store_add_record_line(store, id, 0, "{}", NULL);
	for (int user = 0; user < STAGE_USERS; user++)
		store_seat(store, id, users[user], true);
	g_assert_true(store_commit(store, &err));
}

struct stage *stage_open(const char *saved)
{
	static const uint64_t seed = 1;
	struct stage *stage = opening = g_new0(struct stage, 1);
	struct error err;

	stage->adapter.ops = &stage_ops;
	stage->config = config_default(rulesets);
	stage->store = store_open(NULL, &err);
	if (saved)
		put_table(stage->store, saved);
	stage->main_loop = main_loop_new(
		&(struct main_loop_setup){ uv_default_loop(), stage->store, stage->config, &seed,
	                                   still_time, .monotonic = still_time });
	main_loop_attach(stage->main_loop, &stage_ops, NULL, &err);
	stage->sink->online(stage->sink, true);
	return stage;
}

static void ignore(void *arg)
{
}

void stage_close(struct stage *stage)
{
	hand_in_receipts(stage);
	main_loop_stop(stage->main_loop, 0, ignore, NULL);
	uv_run(uv_default_loop(), UV_RUN_DEFAULT);
	store_close(stage->store);
	config_free(stage->config);
	g_free(stage->suggested);
	g_free(stage);
}

const struct command_info *stage_commands(const struct stage *stage)
{
	return stage->sink->commands;
}

void stage_say(struct stage *stage, int user, bool privately, const char *text)
{
	struct line line = {
		.channel = privately ? NULL : "den",
		.user = users[user],
		.text = text,
		.moderator = user == 0,
	};

	stage->settled = false;
	stage->sink->hear(stage->sink, &line);
	while (!stage->settled) {
		uv_run(uv_default_loop(), UV_RUN_NOWAIT);
		hand_in_receipts(stage);
	}
}

bool stage_follow_hint(struct stage *stage)
{
	for (int user = 0; user < STAGE_USERS; user++) {
		g_clear_pointer(&stage->suggested, g_free);
		stage_say(stage, user, false, "!hint");
		g_autofree char *command = g_steal_pointer(&stage->suggested);

		if (command) {
			stage_say(stage, user, false, command);
			return true;
		}
	}
	return false;
}

static void take_sample(struct stage *stage, GPtrArray *samples)
{
	struct stored_game game;

	g_assert_true(store_load_game(stage->store, 1, &game));
	g_ptr_array_add(samples, g_steal_pointer(&game.state));
	stored_game_clear(&game);
}

char **stage_sample_tables(void)
{
	enum { SAMPLES = 6, COMMANDS_BETWEEN = 11 };
	GPtrArray *samples = g_ptr_array_new();

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		g_autofree char *opener = g_strconcat("!new ", (*rules)->name, NULL);
		struct stage *stage = stage_open(NULL);

		stage_say(stage, 0, false, opener);
		stage_say(stage, 1, false, "!join");
		stage_say(stage, 2, false, "!join");
		take_sample(stage, samples);
		stage_say(stage, 0, false, "!start");
		for (int i = 0; i < SAMPLES * COMMANDS_BETWEEN; i++) {
			if (i % COMMANDS_BETWEEN == 0)
				take_sample(stage, samples);
			stage_follow_hint(stage);
		}
		stage_close(stage);
	}
	g_ptr_array_add(samples, NULL);
	return (char **)g_ptr_array_free(samples, FALSE);
}
