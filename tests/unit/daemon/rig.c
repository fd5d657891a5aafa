#include "tests/unit/daemon/rig.h"

#include <glib/gstdio.h>
#include <string.h>

#include "config/config.h"
#include "engine/games/list.h"
#include "storage/games.h"

static int64_t clock_ms;
static int64_t stepped_ms; /* the sum of all steps, which monotonic time does not follow */

int64_t rig_now(void)
{
	return clock_ms;
}

static int64_t monotonic_now(void)
{
	return clock_ms - stepped_ms;
}

struct answer {
	sent_fn *sent;
	void *arg;
	struct send_result result;
	char id[ID_BYTES];
};

static void sent_free(void *item)
{
	struct sent *sent = item;

	g_free(sent->channel);
	g_free(sent->user);
	g_free(sent->thread);
	g_free(sent->key);
	g_free(sent->message);
	post_free(sent->post);
	g_free(sent);
}

static struct rig *opening; /* open() has no argument of the caller's */

static struct adapter *fake_open(uv_loop_t *loop, GHashTable *settings, struct chat_sink *sink,
                                 struct error *err)
{
	opening->sink = sink;
	return &opening->adapter;
}

/* `message` is the one that is edited, or NULL. */
static struct sent *attempt(struct rig *rig, const struct envelope *to, const struct post *post,
                            const char *message, sent_fn *sent, void *arg)
{
	struct answer answer = { sent, arg, { SEND_DELIVERED } };

	if (message && rig->judge_edit)
		answer.result = rig->judge_edit(rig, message);
	else if (rig->judge)
		answer.result = rig->judge(rig, to, post);
	answer.result.why = "the test says so";
	if (message)
		g_strlcpy(answer.id, message, sizeof answer.id);
	else
		g_snprintf(answer.id, sizeof answer.id, "#%d", ++rig->messages);
	struct sent record = { g_strdup(to->channel), g_strdup(to->user), g_strdup(to->thread),
		               g_strdup(to->key),     post_copy(post),    answer.result.outcome,
		               g_strdup(answer.id) };

	g_ptr_array_add(rig->sent, g_memdup2(&record, sizeof record));
	g_queue_push_tail(&rig->answers, g_memdup2(&answer, sizeof answer));
	return g_ptr_array_index(rig->sent, rig->sent->len - 1);
}

static void fake_send(struct adapter *adapter, const struct envelope *to, const struct post *post,
                      sent_fn *sent, void *arg)
{
	attempt((struct rig *)adapter, to, post, NULL, sent, arg);
}

static void fake_edit(struct adapter *adapter, const struct envelope *to, const struct edit *edit,
                      sent_fn *sent, void *arg)
{
	g_autoptr(post_t) nothing = post_new();

	attempt((struct rig *)adapter, to, edit->post ? edit->post : nothing, edit->message, sent,
	        arg)
		->is_edit = true;
}

void rig_allow_edits(struct rig *rig)
{
	rig->ops.edit = fake_edit;
	rig->ops.has_forms = rig->ops.has_countdowns = true;
	rig->messages = 0;
}

static void fake_open_channel(struct adapter *adapter, const struct channel_request *request,
                              sent_fn *sent, void *arg)
{
	struct rig *rig = (struct rig *)adapter;
	g_autofree char *users = g_strjoinv(", ", (char **)request->users);
	g_autofree char *link = g_strdup_printf("\n[opens \"%s\" for %s]", request->name, users);
	struct post *notice = post_copy(request->notice);

	post_add(notice, SPAN_TEXT, link);
	fake_send(adapter, &(struct envelope){ request->parent, .key = request->key }, notice, sent,
	          arg);
	post_free(notice);
	struct answer *answer = g_queue_peek_tail(&rig->answers);

	g_snprintf(answer->id, sizeof answer->id, "thread%d", ++rig->threads);
	if (rig->refuses_threads)
		answer->result.outcome = SEND_REJECTED;
}

void rig_allow_threads(struct rig *rig)
{
	rig->ops.open_channel = fake_open_channel;
	rig->ops.has_threads = true;
}

static void fake_line_done(struct adapter *adapter, const char *id)
{
	((struct rig *)adapter)->unsettled--;
}

static void fake_close(struct adapter *adapter, done_fn *done, void *arg)
{
	struct rig *rig = (struct rig *)adapter;

	for (struct answer *a; (a = g_queue_pop_head(&rig->answers)); g_free(a))
		a->sent(a->arg, &(struct send_result){ SEND_UNSURE, .why = "closing" });
	done(arg);
}

static void note_idle_handle(uv_handle_t *handle, void *busy)
{
	*(bool *)busy |= handle->type == UV_IDLE && uv_is_active(handle);
}

void rig_answer(struct rig *rig)
{
	for (struct answer *a; (a = g_queue_pop_head(&rig->answers)); g_free(a)) {
		a->result.id = a->id;
		a->sent(a->arg, &a->result);
	}
}

void rig_settle(struct rig *rig)
{
	for (bool busy = true; busy;) {
		uv_run(&rig->loop, rig->loop.active_reqs.count > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
		if (!rig->stalled)
			rig_answer(rig);
		busy = rig->loop.active_reqs.count > 0;
		uv_walk(&rig->loop, note_idle_handle, &busy);
	}
}

static void start(struct rig *rig)
{
	struct error err;

	rig->store = store_open(rig->path, &err);
	if (!rig->store)
		g_error("%s", err.text);
	if (!rig->serves_at_once)
		store_await_check(rig->store);
	rig->main_loop = main_loop_new(&(struct main_loop_setup){
		&rig->loop, rig->store, rig->config, rig->unseeded ? NULL : &rig->seed, rig_now,
		rig->uncached, monotonic_now });
	rig->unsettled = 0;
	opening = rig;
	main_loop_attach(rig->main_loop, &rig->ops, NULL, &err);
	rig->sink->online(rig->sink, true);
	rig_settle(rig);
}

static void stop(struct rig *rig)
{
	main_loop_stop(rig->main_loop, 0, NULL, NULL);
	uv_run(&rig->loop, UV_RUN_DEFAULT);
	store_close(rig->store);
}

struct rig *rig_new_in(const char *parent)
{
	struct rig *rig = g_new0(struct rig, 1);

	clock_ms = INT64_C(1800000000000);
	stepped_ms = clock_ms - 1000;
	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
	log_set_level(LEVEL_ERROR);
	rig->ops = (struct adapter_ops){
		.name = "fake",
		.text_board = true,
		.trusted = true,
		.open = fake_open,
		.send = fake_send,
		.line_done = fake_line_done,
		.close = fake_close,
	};
	rig->adapter.ops = &rig->ops;
	rig->folder = g_build_filename(parent, "settlerd-XXXXXX", NULL);
	g_assert_nonnull(g_mkdtemp(rig->folder));
	rig->path = g_build_filename(rig->folder, "games.db", NULL);
	rig->config = config_default(rulesets);
	rig->seed = 1;
	rig->sent = g_ptr_array_new_with_free_func(sent_free);
	uv_loop_init(&rig->loop);
	start(rig);
	return rig;
}

/* Where there is a file system in memory, the tests need not wait for a disk. */
struct rig *rig_new(void)
{
	return rig_new_in(g_access("/dev/shm", W_OK) == 0 ? "/dev/shm" : g_get_tmp_dir());
}

void rig_free(struct rig *rig)
{
	stop(rig);
	g_assert_cmpint(uv_loop_close(&rig->loop), ==, 0);
	g_autofree char *mark = g_strconcat(rig->path, ".used", NULL);

	g_remove(mark);
	g_remove(rig->path);
	g_rmdir(rig->folder);
	g_free(rig->path);
	g_free(rig->folder);
	config_free(rig->config);
	g_ptr_array_unref(rig->sent);
	g_free(rig);
}

void rig_configure(struct rig *rig, const char *text)
{
	struct error err;
	struct config *config = config_parse(rulesets, "test.conf", text, strlen(text),
	                                     (struct config_key[]){ { 0 } }, &err);

	if (!config)
		g_error("%s", err.text);
	main_loop_reconfigure(rig->main_loop, config);
	config_free(rig->config);
	rig->config = config;
}

void rig_restart(struct rig *rig, int64_t down_ms)
{
	stop(rig);
	clock_ms += down_ms;
	stepped_ms += MIN(down_ms, 0);
	start(rig);
}

/* The clock stops at each deadline on the way, as a real one would. */
void rig_wait(struct rig *rig, int64_t ms)
{
	int64_t until = clock_ms + ms;

	do {
		int64_t next = store_next_deadline(rig->store, rig->ops.name);

		clock_ms = next > clock_ms ? MIN(next, until) : until;
		main_loop_wake(rig->main_loop);
		rig_settle(rig);
	} while (clock_ms < until);
}

void rig_step_clock(struct rig *rig, int64_t ms)
{
	clock_ms += ms;
	stepped_ms += ms;
	main_loop_wake(rig->main_loop);
	rig_settle(rig);
}

void rig_hear(struct rig *rig, struct line line)
{
	g_autofree char *id = g_strdup_printf("m%d", ++rig->lines);

	line.id = line.id ? line.id : id;
	line.sent_at = line.sent_at ? line.sent_at : clock_ms;
	line.may_open_channel = rig->ops.open_channel != NULL;
	rig->unsettled++;
	rig->sink->hear(rig->sink, &line);
}

void rig_say_in(struct rig *rig, const char *channel, const char *user, const char *text)
{
	rig_hear(rig, (struct line){ .channel = channel, .user = user, .text = text });
	rig_settle(rig);
}

void rig_say(struct rig *rig, const char *user, const char *text)
{
	rig_say_in(rig, "den", user, text);
}

void rig_forget(struct rig *rig)
{
	g_ptr_array_set_size(rig->sent, 0);
}

char *rig_text_to(const struct rig *rig, const char *address)
{
	GString *all = g_string_new(NULL);

	for (guint i = 0; i < rig->sent->len; i++) {
		const struct sent *sent = g_ptr_array_index(rig->sent, i);
		g_autofree char *text = post_plain(sent->post);

		if (sent->outcome == SEND_DELIVERED &&
		    g_str_equal(sent->channel ? sent->channel : sent->user, address))
			g_string_append_printf(all, "%s\n", text);
	}
	return g_string_free(all, FALSE);
}

struct table *rig_load_game(struct rig *rig, int64_t id)
{
	struct table *t = g_new(struct table, 1);
	struct stored_game stored;
	struct error err;

	if (!store_load_game(rig->store, id, &stored))
		g_error("there is no such table");
	if (!table_load(rulesets, stored.state, t, &err))
		g_error("%s", err.text);
	t->id = stored.id;
	stored_game_clear(&stored);
	return t;
}

struct table *rig_load(struct rig *rig, const char *channel)
{
	return rig_load_game(rig, store_find_game(rig->store, rig->ops.name, channel, STATUS_OPEN));
}

void rig_save(struct rig *rig, struct table *t)
{
	g_autofree char *state = table_save(t);
	struct error err;

	store_save_game(rig->store, t->id, state, clock_ms);
	g_assert_true(store_commit(rig->store, &err));
	g_free(t);
}

static void play_fixed_draft(struct table *t)
{
	/* For each seat, its first and second settlement, each with the far end of its road. */
	static const int corners[MAX_SEATS][2][2] = {
		{ { 13, 18 }, { 41, 36 } }, { { 15, 20 }, { 29, 35 } }, { { 40, 44 }, { 32, 26 } },
		{ { 9, 14 }, { 42, 46 } },  { { 1, 4 }, { 53, 49 } },   { { 3, 7 }, { 51, 47 } },
	};
	struct game *g = &t->game;
	struct moves *legal = g_new(struct moves, 1);

	while (g->turn_number == 0) {
		const int *wanted = corners[g->turn][g->players[g->turn].placed[PIECE_ROAD]];
		struct move m = move_of(game_duty(g, g->turn) == &duty_draft_road ? &move_road
		                                                                  : &move_settle,
		                        g->turn);

		if (m.rule == &move_settle)
			m.corner = wanted[0] - 1;
		else
			m.edge = board_edge_between(&g->board, wanted[0] - 1, wanted[1] - 1);
		if (game_check(g, &m).why) { /* the larger board has other corners */
			game_legal(g, g->turn, legal);
			m = legal->items[legal->count / 2];
		}
		g_assert_null(game_play(g, &m, NULL).why);
	}
	for (int seat = 0; seat < g->player_count; seat++)
		cards_move(&g->players[seat].hand, &g->bank, g->players[seat].hand);
	t->board_changed = false;
	g_free(legal);
}

void rig_start_game(struct rig *rig, const char *channel, const char *users, const char *options)
{
	g_auto(GStrv) each = g_strsplit(users, " ", -1);
	g_autofree char *new = g_strconcat("!new board=beginner order=joined ", options, NULL);

	rig_say_in(rig, channel, each[0], new);
	for (char **user = each + 1; *user; user++) {
		bool bot = g_str_equal(*user, "bot");

		rig_say_in(rig, channel, bot ? each[0] : *user, bot ? "!bot" : "!join");
	}
	rig_say_in(rig, channel, each[0], "!start");
	struct table *t = rig_load(rig, channel);

	play_fixed_draft(t);
	rig_save(rig, t);
	rig_forget(rig);
}
