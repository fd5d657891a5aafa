#include "adapters/matrix/crypto/key_requests.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "base/log.h"

enum { PROMPT_MS = 4000, PATIENT_MS = 30 * 1000, REPLY_MS = 1000 };
#define REST_AFTER_FAILURE (10 * G_TIME_SPAN_SECOND)

struct key_requests {
	struct crypto *crypto;
	const struct key_request_kind *kind;
	GHashTable *under_way; /* a set of users */
	GHashTable *failed_at; /* by server, until it next answers */
	GQueue waiters;
};

struct waiter {
	json_t *users;
	api_reply_fn *done;
	void *arg;
};

struct request {
	struct key_requests *requests;
	char *server;
	json_t *wishes; /* by user */
};

struct key_requests *key_requests_new(struct crypto *crypto, const struct key_request_kind *kind)
{
	struct key_requests requests = {
		.crypto = crypto,
		.kind = kind,
		.under_way = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.failed_at = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
	};

	return g_memdup2(&requests, sizeof requests);
}

void key_requests_free(struct key_requests *requests)
{
	g_hash_table_unref(requests->under_way);
	g_hash_table_unref(requests->failed_at);
	g_free(requests);
}

static bool is_own(const struct key_requests *requests, const char *server)
{
	return strcmp(server, server_of(requests->crypto->user)) == 0;
}

static void on_reply(void *arg, const struct api_reply *reply);

static void ask_server(struct key_requests *requests, const char *server, json_t *wishes)
{
	bool awaited = !g_hash_table_contains(requests->failed_at, server);
	int timeout_ms = awaited && !is_own(requests, server) ? PROMPT_MS : PATIENT_MS;
	g_autofree char *path = api_path("/keys/%s", requests->kind->endpoint);
	struct request request = { requests, g_strdup(server), json_incref(wishes) };
	struct api_request call = {
		.method = "POST",
		.path = path,
		.body = json_pack("{sO si}", requests->kind->field, wishes, "timeout", timeout_ms),
		.timeout_ms = timeout_ms + REPLY_MS,
	};

	api_call(requests->crypto->setup.api, &call, on_reply, g_memdup2(&request, sizeof request));
}

/* Starts the requests that `users` need, and returns whether any is worth waiting for. */
static bool ask_for(struct key_requests *requests, const json_t *users)
{
	json_auto_t *by_server = json_object();
	bool must_wait = false;
	const char *server;
	json_t *wishes;

	for (size_t i = 0; i < json_array_size(users); i++) {
		const char *user = json_string_value(json_array_get(users, i));
		const int64_t *failed = g_hash_table_lookup(requests->failed_at, server_of(user));

		if (!g_hash_table_contains(requests->under_way, user)) {
			bool resting =
				failed && g_get_monotonic_time() < *failed + REST_AFTER_FAILURE;
			json_t *wish =
				resting ? NULL : requests->kind->wish(requests->crypto, user);

			if (!wish)
				continue;
			json_object_set_new(object_at(by_server, server_of(user)), user, wish);
			g_hash_table_add(requests->under_way, g_strdup(user));
		}
		must_wait |= !failed;
	}
	json_object_foreach(by_server, server, wishes)
		ask_server(requests, server, wishes);
	return must_wait;
}

static void end_wait(struct waiter *waiter, const struct api_reply *reply)
{
	if (waiter->done)
		waiter->done(waiter->arg, reply);
	json_decref(waiter->users);
	g_free(waiter);
}

static void go_on(struct key_requests *requests, struct waiter *waiter)
{
	if (ask_for(requests, waiter->users))
		g_queue_push_tail(&requests->waiters, waiter);
	else
		end_wait(waiter, &api_success);
}

static bool waits_for(const struct waiter *waiter, const struct request *request)
{
	for (size_t i = 0; i < json_array_size(waiter->users); i++) {
		const char *user = json_string_value(json_array_get(waiter->users, i));

		if (json_object_get(request->wishes, user))
			return true;
	}
	return false;
}

static void wake_waiters(const struct request *request, const struct api_reply *reply)
{
	struct key_requests *requests = request->requests;
	bool is_fatal = reply->outcome != API_OK && is_own(requests, request->server);
	GQueue waiters = requests->waiters;

	g_queue_init(&requests->waiters);
	for (struct waiter *waiter; (waiter = g_queue_pop_head(&waiters));) {
		if (reply->outcome == API_CLOSED || (is_fatal && waits_for(waiter, request)))
			end_wait(waiter, reply);
		else if (waits_for(waiter, request))
			go_on(requests, waiter);
		else
			g_queue_push_tail(&requests->waiters, waiter);
	}
}

static void note_failure(struct key_requests *requests, const char *server)
{
	int64_t now = g_get_monotonic_time();

	if (g_hash_table_insert(requests->failed_at, g_strdup(server), g_memdup2(&now, sizeof now)))
		log_info("matrix: cannot get keys from %s; going on without them", server);
}

static void on_reply(void *arg, const struct api_reply *reply)
{
	struct request *request = arg;
	struct key_requests *requests = request->requests;
	const json_t *failures = json_object_get(reply->json, "failures");
	bool own = is_own(requests, request->server);
	bool answered =
		reply->outcome == API_OK && (own || !json_object_get(failures, request->server));
	const char *user;
	json_t *wish;

	if (answered)
		g_hash_table_remove(requests->failed_at, request->server);
	else if (!own && reply->outcome != API_CLOSED)
		note_failure(requests, request->server);
	json_object_foreach(request->wishes, user, wish) {
		g_hash_table_remove(requests->under_way, user);
		if (answered)
			requests->kind->take(requests->crypto, user, wish, reply->json);
	}
	wake_waiters(request, reply);
	json_decref(request->wishes);
	g_free(request->server);
	g_free(request);
}

void key_requests_make(struct key_requests *requests, json_t *users, api_reply_fn *done, void *arg)
{
	struct waiter waiter = { json_incref(users), done, arg };

	go_on(requests, g_memdup2(&waiter, sizeof waiter));
}
