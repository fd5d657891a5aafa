#include "adapters/matrix/room_requests.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/compose.h"
#include "adapters/matrix/replacement.h"
#include "adapters/matrix/room_send.h"
#include "base/array.h"
#include "base/log.h"

enum {
	MOST_FAILURES = 12, /* about a quarter of an hour */
	MOST_REFUSED_JOINS = 9, /* about five minutes */
	SLOW_CALL_MS = 3 * 60 * 1000, /* joining a large room on another server */
};

struct room_request {
	struct matrix *matrix;
	json_t *saved; /* the account's entry, which holds the strings */
	const char *kind, *room, *user;
	void (*attempt)(struct room_request *);
	struct backoff backoff;
};

/* Takes `path` and `body`. */
static void call(struct room_request *request, const char *method, char *path, json_t *body,
                 api_reply_fn *replied)
{
	struct api_request api_request = {
		.method = method,
		.path = path,
		.body = body,
		.timeout_ms = SLOW_CALL_MS,
	};

	api_call(request->matrix->api, &api_request, replied, request);
	g_free(path);
}

static void finish(struct room_request *request, const struct api_reply *reply)
{
	struct matrix *matrix = request->matrix;

	if (reply->outcome != API_OK && reply->outcome != API_CLOSED)
		log_warning("matrix: giving up on '%s' for %s: %s", request->kind, request->room,
		            reply->why);
	g_hash_table_remove(matrix->requests_under_way, request->saved);
	if (reply->outcome != API_CLOSED) {
		account_end_request(matrix->account, request->saved);
		room_requests_start(matrix); /* it may have added others */
	}
	json_decref(request->saved);
	g_free(request);
}

static void on_due(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;

	if (reply->outcome == API_CLOSED)
		finish(request, reply);
	else
		request->attempt(request);
}

static void attempt_after(struct room_request *request, unsigned delay_ms)
{
	api_call(request->matrix->api, &(struct api_request){ .delay_ms = delay_ms }, on_due,
	         request);
}

static bool will_retry(const struct room_request *request, const struct api_reply *reply)
{
	return reply->outcome == API_LIMITED ||
	       (reply->outcome == API_TROUBLE && request->backoff.failures < MOST_FAILURES);
}

static void on_done(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;

	if (!will_retry(request, reply))
		finish(request, reply);
	else if (reply->outcome == API_LIMITED)
		attempt_after(request, reply->wait_ms);
	else
		attempt_after(request, backoff_next(&request->backoff));
}

/* An invitation can come over federation before the server that sent it will allow the join. */
static void on_joined(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;
	const struct room *room = account_find(request->matrix->account, request->room);

	if (reply->outcome == API_REFUSED && room && room->inviter && !room->joined &&
	    request->backoff.failures < MOST_REFUSED_JOINS)
		attempt_after(request, backoff_next(&request->backoff));
	else
		on_done(request, reply);
}

/* The parameter's name was server_name before Matrix 1.12. */
static void join(struct room_request *request)
{
	const char *via = server_of(request->user);

	call(request, "POST", api_path("/join/%s?via=%s&server_name=%s", request->room, via, via),
	     json_object(), on_joined);
}

static void invite(struct room_request *request)
{
	call(request, "POST", api_path("/rooms/%s/invite", request->room),
	     json_pack("{ss}", "user_id", request->user), on_done);
}

static void leave(struct room_request *request)
{
	call(request, "POST", api_path("/rooms/%s/leave", request->room), json_object(), on_done);
}

static json_t *direct_rooms(const struct account *account)
{
	json_t *by_user = json_object();
	GHashTableIter rooms;
	void *value;

	g_hash_table_iter_init(&rooms, account->rooms);
	while (g_hash_table_iter_next(&rooms, NULL, &value)) {
		const struct room *room = value;

		if (!room->owner)
			continue;
		if (!json_object_get(by_user, room->owner))
			json_object_set_new(by_user, room->owner, json_array());
		json_array_append_new(json_object_get(by_user, room->owner), json_string(room->id));
	}
	return by_user;
}

static char *direct_path(const struct room_request *request)
{
	return api_path("/user/%s/account_data/m.direct", request->matrix->account->user);
}

/* It writes all that the bot knows, so two of these side by side lose nothing. */
static void on_direct_list(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;

	if (reply->outcome != API_OK && reply->status != 404) {
		on_done(request, reply);
		return;
	}
	json_t *list = direct_rooms(request->matrix->account);

	if (reply->outcome == API_OK)
		json_object_update_missing(list, reply->json);
	call(request, "PUT", direct_path(request), list, on_done);
}

static void mark_direct(struct room_request *request)
{
	call(request, "GET", direct_path(request), NULL, on_direct_list);
}

static void notice(struct room_request *request)
{
	struct chat_sink *sink = request->matrix->sink;
	const struct room *room = account_find(request->matrix->account, request->room);
	const char *user = request->user ? request->user : "";
	const char *shown = room ? room_member_name(room, user) : NULL;
	g_autofree char *name = compose_name(shown ? shown : user);
	g_autofree char *text = sink->phrase(sink, field_text(request->saved, "key"), name);
	json_auto_t *content = json_pack("{ss ss s{s[s*]}}", "msgtype", "m.notice", "body", text,
	                                 "m.mentions", "user_ids", request->user);
	struct room_message message = {
		.room_id = request->room,
		.transaction = field_text(request->saved, "id"),
		.content = content,
		.is_notice = true,
	};

	room_send(request->matrix, &message, on_done, request);
}

static void on_replaced(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;

	if (reply->outcome != API_OK && reply->outcome != API_CLOSED && !will_retry(request, reply))
		account_add_notice(request->matrix->account, request->room,
		                   "matrix.encrypted.no_room", NULL);
	on_done(request, reply);
}

static void replace(struct room_request *request)
{
	replacement_set_up(request->matrix, request->room, request->user, on_replaced, request);
}

static const struct request_kind {
	const char *name;
	void (*attempt)(struct room_request *);
	const char *needs[2]; /* fields of the saved request, beside its room */
} kinds[] = {
	{ "join", join, { "user" } },
	{ "invite", invite, { "user" } },
	{ "leave", leave },
	{ "mark_direct", mark_direct },
	{ "notice", notice, { "key", "id" } },
	{ "replace", replace, { "user" } },
};

static bool is_of_kind(const json_t *saved, const struct request_kind *kind)
{
	const char *user = field_text(saved, "user");

	for (int i = 0; i < COUNT_OF(kind->needs); i++) {
		if (kind->needs[i] && !field_text(saved, kind->needs[i]))
			return false;
	}
	return field_is(saved, "kind", kind->name) && is_room_id(field_text(saved, "room")) &&
	       (!user || is_user_id(user));
}

static void begin(struct matrix *matrix, json_t *saved, const struct request_kind *kind)
{
	struct room_request request = {
		.matrix = matrix,
		.saved = json_incref(saved),
		.kind = kind->name,
		.room = field_text(saved, "room"),
		.user = field_text(saved, "user"),
		.attempt = kind->attempt,
		.backoff = { .first_ms = 1000, .most_ms = 5 * 60 * 1000 },
	};

	attempt_after(g_memdup2(&request, sizeof request), 0);
}

void room_requests_start(struct matrix *matrix)
{
	for (size_t i = 0; i < json_array_size(matrix->account->requests); i++) {
		json_t *saved = json_array_get(matrix->account->requests, i);

		for (int k = 0; k < COUNT_OF(kinds); k++) {
			if (is_of_kind(saved, &kinds[k]) &&
			    g_hash_table_add(matrix->requests_under_way, saved))
				begin(matrix, saved, &kinds[k]);
		}
	}
}
