/*
 * tests/tools/open_matrix_room.c: stands in for a daemon that asks the Matrix adapter for a table's
 * room, until it has one. It then posts "The table is open." there, and prints the room's id.
 *
 *     open-matrix-room DATABASE HOMESERVER TOKEN KEY NAME PARENT USER...
 */
#include <stdio.h>
#include <stdlib.h>

#include "adapters/matrix/matrix.h"
#include "storage/platforms.h"

enum { DATABASE = 1, HOMESERVER, TOKEN, KEY, NAME, PARENT, USERS, RETRY_MS = 100 };

static char **arguments;
static struct store *store;
static struct adapter *adapter;
static uv_timer_t retry, saved;

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
	struct error err;

	store_begin(store, DURABLE);
	store_set_note(store, "matrix", key, value);
	g_assert_true(store_commit(store, &err));
}

static char *recall(struct chat_sink *sink, const char *key)
{
	return store_note(store, "matrix", key);
}

static void on_saved(uv_timer_t *timer)
{
	matrix_adapter.notes_saved(adapter, true);
}

static void save_notes(struct chat_sink *sink)
{
	uv_timer_start(&saved, on_saved, 0, 0);
}

static char **busy_channels(struct chat_sink *sink)
{
	return g_new0(char *, 1);
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
}

static void on_posted(void *arg, const struct send_result *result)
{
	g_assert_cmpint(result->outcome, ==, SEND_DELIVERED);
	exit(EXIT_SUCCESS);
}

static void open_room(uv_timer_t *timer);

static void on_opened(void *arg, const struct send_result *result)
{
	if (result->outcome == SEND_REJECTED || result->outcome == SEND_UNREACHABLE) {
		puts(result->why);
		exit(EXIT_FAILURE);
	}
	if (result->outcome != SEND_DELIVERED) {
		uv_timer_start(&retry, open_room, MAX(result->wait_ms, RETRY_MS), 0);
		return;
	}
	struct post *post = post_new();

	puts(result->id);
	post_add(post, SPAN_TEXT, "The table is open.");
	matrix_adapter.send(adapter, &(struct envelope){ .channel = result->id, .key = "first" },
	                    post, on_posted, NULL);
	post_free(post);
}

static void open_room(uv_timer_t *timer)
{
	struct post *notice = post_new();
	struct channel_request request = {
		.parent = arguments[PARENT],
		.name = arguments[NAME],
		.users = (const char *const *)arguments + USERS,
		.notice = notice,
		.key = arguments[KEY],
	};

	post_add(notice, SPAN_TEXT, "This way to the table.");
	matrix_adapter.open_channel(adapter, &request, on_opened, NULL);
	post_free(notice);
}

static void online(struct chat_sink *sink, bool is_online)
{
	g_assert_true(is_online);
	uv_timer_start(&retry, open_room, 0, 0);
}

static void take_member(struct chat_sink *sink, const char *channel, const char *user)
{
}

int main(int argc, char **argv)
{
	struct chat_sink sink = {
		.remember = remember,
		.recall = recall,
		.save_notes = save_notes,
		.busy_channels = busy_channels,
		.online = online,
		.reachable = reachable,
		.arrived = take_member,
		.departed = take_member,
	};
	g_autoptr(GHashTable) settings = g_hash_table_new(g_str_hash, g_str_equal);
	struct error err;

	g_assert_cmpint(argc, >=, USERS);
	arguments = argv;
	g_hash_table_insert(settings, (char *)"homeserver", argv[HOMESERVER]);
	g_hash_table_insert(settings, (char *)"token", argv[TOKEN]);
	uv_timer_init(uv_default_loop(), &retry);
	uv_timer_init(uv_default_loop(), &saved);
	store = store_open(argv[DATABASE], &err);
	adapter = store ? matrix_adapter.open(uv_default_loop(), settings, &sink, &err) : NULL;
	if (!adapter)
		g_error("%s", err.text);
	uv_run(uv_default_loop(), UV_RUN_DEFAULT);
	return EXIT_FAILURE;
}
