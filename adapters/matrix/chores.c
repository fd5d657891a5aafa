#include "adapters/matrix/chores.h"

#include <string.h>

#include "adapters/matrix/event.h"
#include "base/array.h"
#include "base/log.h"

enum {
	RETRIES = 12, /* about a quarter of an hour */
	SLOW_CALL_MS = 3 * 60 * 1000, /* joining a large room on another server */
	MOST_GUESTS = 8, /* Synapse refuses a new room with more than ten invitations */
};

struct chore {
	struct matrix *matrix;
	json_t *saved; /* the account's entry, which holds the strings */
	const char *kind, *room, *user;
};

/* Takes `path` and `body`. */
static void call(struct chore *chore, const char *method, char *path, json_t *body,
                 api_reply_fn *replied)
{
	struct api_request request = {
		.method = method,
		.path = path,
		.body = body,
		.retries = RETRIES,
		.timeout_ms = SLOW_CALL_MS,
	};

	api_call(chore->matrix->api, &request, replied, chore);
	g_free(path);
}

static void on_done(void *arg, const struct api_reply *reply)
{
	struct chore *chore = arg;

	if (reply->outcome != API_OK && reply->outcome != API_CLOSED)
		log_warning("matrix: giving up on '%s' for %s: %s", chore->kind, chore->room,
		            reply->why);
	g_hash_table_remove(chore->matrix->chores_begun, chore->saved);
	if (reply->outcome != API_CLOSED)
		account_end_chore(chore->matrix->account, chore->saved);
	g_free(chore);
}

/* The parameter's name was server_name before Matrix 1.12. */
static void join(struct chore *chore)
{
	const char *via = server_of(chore->user);

	call(chore, "POST", api_path("/join/%s?via=%s&server_name=%s", chore->room, via, via),
	     json_object(), on_done);
}

static void leave(struct chore *chore)
{
	call(chore, "POST", api_path("/rooms/%s/leave", chore->room), json_object(), on_done);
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

static char *direct_path(const struct chore *chore)
{
	return api_path("/user/%s/account_data/m.direct", chore->matrix->account->user);
}

/* It writes all that the bot knows, so two of these side by side lose nothing. */
static void on_direct_list(void *arg, const struct api_reply *reply)
{
	struct chore *chore = arg;

	if (reply->outcome != API_OK && reply->status != 404) {
		on_done(chore, reply);
		return;
	}
	json_t *list = direct_rooms(chore->matrix->account);

	if (reply->outcome == API_OK)
		json_object_update_missing(list, reply->json);
	call(chore, "PUT", direct_path(chore), list, on_done);
}

static void mark_direct(struct chore *chore)
{
	call(chore, "GET", direct_path(chore), NULL, on_direct_list);
}

static void on_replaced(void *arg, const struct api_reply *reply)
{
	struct chore *chore = arg;
	struct chat_sink *sink = chore->matrix->sink;
	const char *new_id = field_text(reply->json, "room_id");

	if (reply->outcome == API_OK && is_room_id(new_id)) {
		if (account_is_busy_in(chore->matrix->account, chore->room))
			sink->moved(sink, chore->room, new_id);
	} else if (reply->outcome != API_CLOSED) {
		sink->tell(sink, chore->room, NULL, "matrix.encrypted.no_room", NULL);
	}
	on_done(chore, reply);
}

/* Whoever asked; and if a game is running there, those who have spoken, as its players have. */
static json_t *guests_of(const struct chore *chore, const struct room *room)
{
	json_t *guests = json_pack("[s]", chore->user);
	GHashTableIter members;
	void *user, *member;

	if (!room || !account_is_busy_in(chore->matrix->account, room->id))
		return guests;
	g_hash_table_iter_init(&members, room->members);
	while (g_hash_table_iter_next(&members, &user, &member)) {
		if (((struct member *)member)->spoke_at > 0 && strcmp(user, chore->user) != 0 &&
		    json_array_size(guests) < MOST_GUESTS)
			json_array_append_new(guests, json_string(user));
	}
	return guests;
}

/* The trusted preset gives the guests the bot's own power, so that the room is theirs to run. */
static void replace(struct chore *chore)
{
	struct chat_sink *sink = chore->matrix->sink;
	const struct room *room = account_find(chore->matrix->account, chore->room);
	g_autofree char *name = sink->phrase(sink, "matrix.table.name", NULL);
	g_autofree char *topic = sink->phrase(sink, "matrix.table.topic", NULL);

	call(chore, "POST", api_path("/createRoom"),
	     json_pack("{ss ss ss so}", "preset", "trusted_private_chat", "name", name, "topic",
	               topic, "invite", guests_of(chore, room)),
	     on_replaced);
}

static const struct chore_kind {
	const char *name;
	void (*begin)(struct chore *);
	bool needs_user;
} kinds[] = {
	{ "join", join, .needs_user = true },
	{ "leave", leave },
	{ "mark_direct", mark_direct },
	{ "replace", replace, .needs_user = true },
};

static void begin(struct matrix *matrix, json_t *saved)
{
	struct chore chore = {
		.matrix = matrix,
		.saved = saved,
		.kind = field_text(saved, "kind"),
		.room = field_text(saved, "room"),
		.user = field_text(saved, "user"),
	};

	for (int i = 0; i < COUNT_OF(kinds); i++) {
		if (g_strcmp0(chore.kind, kinds[i].name) == 0 && is_room_id(chore.room) &&
		    (!kinds[i].needs_user || is_user_id(chore.user)))
			kinds[i].begin(g_memdup2(&chore, sizeof chore));
	}
}

void chores_begin(struct matrix *matrix)
{
	for (size_t i = 0; i < json_array_size(matrix->account->chores); i++) {
		json_t *saved = json_array_get(matrix->account->chores, i);

		if (g_hash_table_add(matrix->chores_begun, saved))
			begin(matrix, saved);
	}
}
