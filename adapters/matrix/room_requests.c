#include "adapters/matrix/room_requests.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "base/array.h"
#include "base/log.h"

enum {
	RETRIES = 12, /* about a quarter of an hour */
	SLOW_CALL_MS = 3 * 60 * 1000, /* joining a large room on another server */
	MOST_INVITEES = 8, /* Synapse refuses a new room with more than ten invitations */
};

struct room_request {
	struct matrix *matrix;
	json_t *saved; /* the account's entry, which holds the strings */
	const char *kind, *room, *user;
};

/* Takes `path` and `body`. */
static void call(struct room_request *request, const char *method, char *path, json_t *body,
                 api_reply_fn *replied)
{
	struct api_request api_request = {
		.method = method,
		.path = path,
		.body = body,
		.retries = RETRIES,
		.timeout_ms = SLOW_CALL_MS,
	};

	api_call(request->matrix->api, &api_request, replied, request);
	g_free(path);
}

static void on_done(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;

	if (reply->outcome != API_OK && reply->outcome != API_CLOSED)
		log_warning("matrix: giving up on '%s' for %s: %s", request->kind, request->room,
		            reply->why);
	g_hash_table_remove(request->matrix->requests_under_way, request->saved);
	if (reply->outcome != API_CLOSED)
		account_end_request(request->matrix->account, request->saved);
	g_free(request);
}

/* The parameter's name was server_name before Matrix 1.12. */
static void join(struct room_request *request)
{
	const char *via = server_of(request->user);

	call(request, "POST", api_path("/join/%s?via=%s&server_name=%s", request->room, via, via),
	     json_object(), on_done);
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

static void on_replaced(void *arg, const struct api_reply *reply)
{
	struct room_request *request = arg;
	struct chat_sink *sink = request->matrix->sink;
	const char *new_id = field_text(reply->json, "room_id");

	if (reply->outcome == API_OK && is_room_id(new_id)) {
		if (account_is_busy_in(request->matrix->account, request->room))
			sink->moved(sink, request->room, new_id);
	} else if (reply->outcome != API_CLOSED) {
		sink->tell(sink, request->room, NULL, "matrix.encrypted.no_room", NULL);
	}
	on_done(request, reply);
}

/* Whoever asked; and if a game is running there, those who have spoken, as its players have. */
static json_t *invitees_of(const struct room_request *request, const struct room *room)
{
	json_t *invitees = json_pack("[s]", request->user);
	GHashTableIter members;
	void *user, *member;

	if (!room || !account_is_busy_in(request->matrix->account, room->id))
		return invitees;
	g_hash_table_iter_init(&members, room->members);
	while (g_hash_table_iter_next(&members, &user, &member)) {
		if (((struct member *)member)->spoke_at > 0 && strcmp(user, request->user) != 0 &&
		    json_array_size(invitees) < MOST_INVITEES)
			json_array_append_new(invitees, json_string(user));
	}
	return invitees;
}

/* The trusted preset gives the invitees the bot's own power, so that the room is theirs to run. */
static void replace(struct room_request *request)
{
	struct chat_sink *sink = request->matrix->sink;
	const struct room *room = account_find(request->matrix->account, request->room);
	g_autofree char *name = sink->phrase(sink, "matrix.table.name", NULL);
	g_autofree char *topic = sink->phrase(sink, "matrix.table.topic", NULL);

	call(request, "POST", api_path("/createRoom"),
	     json_pack("{ss ss ss so}", "preset", "trusted_private_chat", "name", name, "topic",
	               topic, "invite", invitees_of(request, room)),
	     on_replaced);
}

static const struct request_kind {
	const char *name;
	void (*begin)(struct room_request *);
	bool needs_user;
} kinds[] = {
	{ "join", join, .needs_user = true },
	{ "leave", leave },
	{ "mark_direct", mark_direct },
	{ "replace", replace, .needs_user = true },
};

static void begin(struct matrix *matrix, json_t *saved)
{
	struct room_request request = {
		.matrix = matrix,
		.saved = saved,
		.kind = field_text(saved, "kind"),
		.room = field_text(saved, "room"),
		.user = field_text(saved, "user"),
	};

	for (int i = 0; i < COUNT_OF(kinds); i++) {
		if (g_strcmp0(request.kind, kinds[i].name) == 0 && is_room_id(request.room) &&
		    (!kinds[i].needs_user || is_user_id(request.user)))
			kinds[i].begin(g_memdup2(&request, sizeof request));
	}
}

void room_requests_start(struct matrix *matrix)
{
	for (size_t i = 0; i < json_array_size(matrix->account->requests); i++) {
		json_t *saved = json_array_get(matrix->account->requests, i);

		if (g_hash_table_add(matrix->requests_under_way, saved))
			begin(matrix, saved);
	}
}
