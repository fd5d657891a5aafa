#include "adapters/matrix/new_room.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/objects.h"

enum { SLOW_CALL_MS = 90 * 1000 };
/* How long the sync is given to show the room of a creation whose outcome is unknown. */
#define WAIT_FOR_SYNC (20 * G_TIME_SPAN_SECOND)

struct creation {
	struct matrix *matrix;
	char *note_key; /* of the time of the last attempt that may have made the room */
	char *room_id;
	json_t *levels;
	new_room_fn *done;
	void *arg;
};

static void finish(void *arg, const struct api_reply *reply)
{
	struct creation *c = arg;
	struct api_reply gone = api_trouble("the bot is no longer in the new room");
	struct room *room =
		reply->outcome == API_OK ? account_find(c->matrix->account, c->room_id) : NULL;

	c->done(c->arg, room, room || reply->outcome != API_OK ? reply : &gone);
	g_free(c->note_key);
	g_free(c->room_id);
	json_decref(c->levels);
	g_free(c);
}

static void fail(struct creation *c, enum api_outcome outcome, const char *why)
{
	struct api_reply failure = api_trouble(why);

	failure.outcome = outcome;
	finish(c, &failure);
}

/* Takes `path` and `body`. */
static void call(struct creation *c, const char *method, char *path, json_t *body,
                 api_reply_fn *replied)
{
	struct api_request request = {
		.method = method,
		.path = path,
		.body = body,
		.save_attempts = 1,
		.timeout_ms = SLOW_CALL_MS,
	};

	api_call(c->matrix->api, &request, replied, c);
	g_free(path);
}

static void note_attempt(const struct creation *c, bool is_open)
{
	json_auto_t *note = is_open ? json_pack("{sI}", "at", (json_int_t)g_get_real_time()) : NULL;

	note_write(c->matrix->sink, c->note_key, note);
}

static bool attempt_is_recent(const struct creation *c)
{
	json_auto_t *note = note_read(c->matrix->sink, c->note_key);
	int64_t at = field_number(note, "at"), now = g_get_real_time();

	return at > now - WAIT_FOR_SYNC && at < now + WAIT_FOR_SYNC;
}

/* Whether the bot must be listed depends on the room's version, so this adds to the list. */
static void give_levels(struct creation *c, const struct room *room)
{
	json_auto_t *powers = json_deep_copy(room->powers);

	json_object_update(object_at(powers, "users"), c->levels);
	if (json_equal(powers, room->powers))
		finish(c, &api_success);
	else
		call(c, "PUT", api_path("/rooms/%s/state/m.room.power_levels/", room->id),
		     json_incref(powers), finish);
}

static void on_state(void *arg, const struct api_reply *reply)
{
	struct creation *c = arg;
	struct account *account = c->matrix->account;

	if (reply->outcome != API_OK) {
		finish(c, reply);
		return;
	}
	struct room *room = account_room(account, c->room_id);

	room->joined = true;
	for (size_t i = 0; i < json_array_size(reply->json); i++)
		room_apply(room, json_array_get(reply->json, i), account->user);
	account_save(account, room);
	note_attempt(c, false);
	if (room->encrypted && !account_can_encrypt(account)) {
		account_note_server_encrypts(account);
		account_add_request(account, "leave", room->id, NULL);
		fail(c, API_REFUSED, "the homeserver encrypts every new room");
	} else if (!json_is_object(room->powers)) {
		fail(c, API_REFUSED, "the new room has no power levels");
	} else {
		give_levels(c, room);
	}
}

static void read_state(struct creation *c, const char *room_id)
{
	c->room_id = g_strdup(room_id);
	call(c, "GET", api_path("/rooms/%s/state", room_id), NULL, on_state);
}

static void on_created(void *arg, const struct api_reply *reply)
{
	const char *room_id = field_text(reply->json, "room_id");

	if (reply->outcome != API_CLOSED)
		note_attempt(arg, reply->outcome == API_OK || reply->outcome == API_TROUBLE);
	if (reply->outcome != API_OK)
		finish(arg, reply);
	else if (is_room_id(room_id))
		read_state(arg, room_id);
	else
		fail(arg, API_TROUBLE, "the homeserver names no new room");
}

/* A server sets the name last, so a room without one is not finished, and may never be. */
static const struct room *find_marked(const struct account *account, const struct new_room *sought)
{
	GHashTableIter rooms;

	g_hash_table_iter_init(&rooms, account->rooms);
	for (const struct room *room; g_hash_table_iter_next(&rooms, NULL, (void **)&room);) {
		if (room->name && g_strcmp0(room_mark(room, account->user, sought->mark_field),
		                            sought->mark) == 0)
			return room;
	}
	return NULL;
}

void new_room_set_up(struct matrix *matrix, const struct new_room *new_room, new_room_fn *done,
                     void *arg)
{
	struct creation *c = g_new(struct creation, 1);
	const struct room *made = find_marked(matrix->account, new_room);
	json_auto_t *wish = new_room->wish;

	*c = (struct creation){
		.matrix = matrix,
		.note_key = g_strconcat("creating ", new_room->mark, NULL),
		.levels = new_room->levels,
		.done = done,
		.arg = arg,
	};
	if (made) {
		read_state(c, made->id);
	} else if (attempt_is_recent(c)) {
		fail(c, API_TROUBLE, "the last attempt may yet have made the room");
	} else {
		/* In room version 12, trusted_private_chat makes each invitee a creator for good.
		 */
		json_object_set_new(wish, "preset", json_string("private_chat"));
		json_object_set_new(object_at(wish, "creation_content"), new_room->mark_field,
		                    json_string(new_room->mark));
		note_attempt(c, true);
		call(c, "POST", api_path("/createRoom"), json_incref(wish), on_created);
	}
}
