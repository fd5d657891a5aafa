#include "adapters/matrix/room_send.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/megolm.h"

enum { LARGEST_MEMBER_LIST = 64 * 1024 * 1024 };

struct sending {
	struct matrix *matrix;
	char *room_id, *transaction;
	json_t *content;
	int retries;
	bool is_notice;
	unsigned readers_changes; /* the room's, when its members were asked for */
	api_reply_fn *replied;
	void *arg;
};

static void finish(void *arg, const struct api_reply *reply)
{
	struct sending *sending = arg;

	sending->replied(sending->arg, reply);
	json_decref(sending->content);
	g_free(sending->room_id);
	g_free(sending->transaction);
	g_free(sending);
}

static void put_event(struct sending *sending, const char *type, json_t *content)
{
	g_autofree char *path =
		api_path("/rooms/%s/send/%s/%s", sending->room_id, type, sending->transaction);
	struct api_request request = {
		.method = "PUT",
		.path = path,
		.body = json_incref(content),
		.retries = sending->retries,
	};

	api_call(sending->matrix->api, &request, finish, sending);
}

static void on_encrypted(void *arg, const struct api_reply *reply)
{
	if (reply->outcome == API_OK)
		put_event(arg, "m.room.encrypted", reply->json);
	else
		finish(arg, reply);
}

/* A private room's keys go to its owner alone, whoever else the server says is there. */
static void encrypt(struct sending *sending, const struct room *room)
{
	json_auto_t *users =
		room->owner ? json_pack("[s]", room->owner) : json_incref(room->readers);
	struct audience audience = {
		.room_id = room->id,
		.users = users,
		.settings = room->encryption,
		.shared_history = !room->owner && room_shares_history(room),
		.must_be_reached = room->owner != NULL,
		.with_unsigned_devices = sending->is_notice,
	};

	megolm_encrypt(sending->matrix->crypto, &audience, "m.room.message", sending->content,
	               on_encrypted, sending);
}

static json_t *readers_in(const json_t *members, const struct room *room, const char *bot)
{
	bool invited_may_read = g_strcmp0(room->history_visibility, "joined") != 0;
	json_t *readers = json_array();

	for (size_t i = 0; i < json_array_size(members); i++) {
		const json_t *event = json_array_get(members, i);
		const char *user = event_member(event);

		if (user && strcmp(user, bot) != 0 && event_admits(event) &&
		    (invited_may_read || field_is(event_content(event), "membership", "join")))
			json_array_append_new(readers, json_string(user));
	}
	return readers;
}

static void go_on(struct sending *sending);

static void on_members(void *arg, const struct api_reply *reply)
{
	struct sending *sending = arg;
	struct account *account = sending->matrix->account;
	struct room *room = account_find(account, sending->room_id);

	if (reply->outcome != API_OK) {
		finish(sending, reply);
		return;
	}
	if (room && !room->readers && room->readers_changes == sending->readers_changes)
		room->readers =
			readers_in(json_object_get(reply->json, "chunk"), room, account->user);
	go_on(sending);
}

/* The sync shows only the members who speak. */
static void ask_for_members(struct sending *sending, const struct room *room)
{
	g_autofree char *path = api_path("/rooms/%s/members?not_membership=leave", room->id);
	struct api_request request = { .path = path, .max_reply = LARGEST_MEMBER_LIST };

	sending->readers_changes = room->readers_changes;
	api_call(sending->matrix->api, &request, on_members, sending);
}

static void refuse(struct sending *sending, const char *why)
{
	struct api_reply refusal = api_trouble(why);

	refusal.outcome = API_REFUSED;
	refusal.errcode = "M_FORBIDDEN";
	finish(sending, &refusal);
}

/* Of a room that the sync has not shown, the bot cannot know whether it is encrypted. */
static void go_on(struct sending *sending)
{
	const struct account *account = sending->matrix->account;
	const struct room *room = account_find(account, sending->room_id);
	bool can_encrypt = account_can_encrypt(account);

	if (!room || !room->joined)
		refuse(sending, "the bot is not in that room");
	else if (!room->encrypted || (!can_encrypt && sending->is_notice))
		put_event(sending, "m.room.message", sending->content);
	else if (!can_encrypt)
		refuse(sending, "the room is encrypted, and encryption is off");
	else if (room->owner || room->readers)
		encrypt(sending, room);
	else
		ask_for_members(sending, room);
}

void room_send(struct matrix *matrix, const struct room_message *message, api_reply_fn *replied,
               void *arg)
{
	struct sending *sending = g_new(struct sending, 1);

	*sending = (struct sending){
		.matrix = matrix,
		.room_id = g_strdup(message->room_id),
		.transaction = g_strdup(message->transaction),
		.content = json_incref(message->content),
		.retries = message->retries,
		.is_notice = message->is_notice,
		.replied = replied,
		.arg = arg,
	};
	go_on(sending);
}
