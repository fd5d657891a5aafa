#include "adapters/matrix/private_rooms.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/privacy.h"
#include "adapters/matrix/room_requests.h"
#include "base/log.h"

/* Someone who keeps declining is not invited again for a while, and cannot use up the rooms that
 * others need. */
enum { MOST_NEW_ROOMS = 3, LARGEST_STATE = 256 * 1024 };
/* A creation that failed may have made a room all the same, which the sync will soon show. */
enum { WAIT_FOR_SYNC_MS = 3000, SLOW_CALL_MS = 90 * 1000 };
#define NEW_ROOMS_PERIOD (15 * G_TIME_SPAN_MINUTE)

struct private_rooms {
	GHashTable *created; /* how many rooms, by user, in the period that began at `since` */
	int64_t since;
};

struct lookup {
	struct matrix *matrix;
	char *user;
	char *room_id; /* being checked */
	bool is_new, invited, encrypted; /* what this lookup has done to that room */
	bool wants_encryption;
	private_room_fn *found;
	void *arg;
};

struct private_rooms *private_rooms_new(void)
{
	struct private_rooms *rooms = g_new0(struct private_rooms, 1);

	rooms->created = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return rooms;
}

void private_rooms_free(struct private_rooms *rooms)
{
	g_hash_table_unref(rooms->created);
	g_free(rooms);
}

static int rooms_created(struct private_rooms *rooms, const char *user)
{
	int64_t now = g_get_monotonic_time();

	if (g_hash_table_size(rooms->created) == 0 || now - rooms->since > NEW_ROOMS_PERIOD) {
		g_hash_table_remove_all(rooms->created);
		rooms->since = now;
	}
	return GPOINTER_TO_INT(g_hash_table_lookup(rooms->created, user));
}

static void count_room(struct private_rooms *rooms, const char *user)
{
	int count = rooms_created(rooms, user) + 1;

	g_hash_table_insert(rooms->created, g_strdup(user), GINT_TO_POINTER(count));
}

static void finish(struct lookup *lookup, const struct send_result *failure)
{
	lookup->found(lookup->arg, failure ? NULL : lookup->room_id, failure);
	g_free(lookup->user);
	g_free(lookup->room_id);
	g_free(lookup);
}

static void give_up(struct lookup *lookup, const char *why)
{
	finish(lookup, &(struct send_result){ SEND_UNREACHABLE, .why = why });
}

/* The limit on new rooms is not the limit on messages, so it holds up this player alone. */
static void try_later(struct lookup *lookup, const struct api_reply *reply)
{
	enum send_outcome outcome = reply->outcome == API_LIMITED ? SEND_LIMITED : SEND_UNSURE;

	finish(lookup, &(struct send_result){ outcome, reply->wait_ms, reply->why });
}

/* When the player last spoke in the room, if it is of the kind sought; or else -1. */
typedef int64_t recency_fn(const struct room *room, const struct lookup *lookup);

static int64_t as_private_room(const struct room *room, const struct lookup *lookup)
{
	bool fit = g_strcmp0(room->owner, lookup->user) == 0 && !room->unfit &&
	           (!room->encrypted || account_can_encrypt(lookup->matrix->account));

	return fit ? room->used_at : -1;
}

static int64_t as_channel(const struct room *room, const struct lookup *lookup)
{
	const struct member *member =
		room->owner ? NULL : g_hash_table_lookup(room->members, lookup->user);

	return member && member->spoke_at > 0 ? member->spoke_at : -1;
}

static struct room *latest_room(const struct lookup *lookup, recency_fn *recency)
{
	struct room *latest = NULL;
	int64_t latest_at = -1;
	GHashTableIter rooms;
	void *value;

	g_hash_table_iter_init(&rooms, lookup->matrix->account->rooms);
	while (g_hash_table_iter_next(&rooms, NULL, &value)) {
		struct room *room = value;
		int64_t at = room->joined && room->reachable ? recency(room, lookup) : -1;

		if (at > latest_at) {
			latest = room;
			latest_at = at;
		}
	}
	return latest;
}

/* An invitation is easily missed by someone who is looking at the game. */
static void point_to_invitation(const struct lookup *lookup)
{
	struct chat_sink *sink = lookup->matrix->sink;
	const struct room *channel = latest_room(lookup, as_channel);
	const char *name = channel ? room_member_name(channel, lookup->user) : NULL;

	if (channel)
		sink->tell(sink, channel->id, NULL, "matrix.invited", name ? name : lookup->user);
}

void private_room_give_up(struct matrix *matrix, const char *room_id)
{
	struct room *room = account_find(matrix->account, room_id);

	if (!room || room->unfit)
		return;
	room->unfit = room->unsaved = true;
	account_save(matrix->account, room);
	/* A room that the player made is theirs to keep using for commands. */
	if (!room->inviter) {
		account_add_request(matrix->account, "leave", room_id, NULL);
		room_requests_start(matrix);
	}
}

static void look(struct lookup *lookup);
static void check(struct lookup *lookup);

static void on_invited(void *arg, const struct api_reply *reply)
{
	struct lookup *lookup = arg;

	if (reply->outcome == API_REFUSED) {
		give_up(lookup, reply->why);
	} else if (reply->outcome != API_OK) {
		try_later(lookup, reply);
	} else {
		point_to_invitation(lookup);
		check(lookup);
	}
}

/* A server may forbid encryption, and the room then goes on as it was. */
static void on_encrypted(void *arg, const struct api_reply *reply)
{
	if (reply->outcome == API_OK || reply->outcome == API_REFUSED)
		check(arg);
	else
		try_later(arg, reply);
}

/* Takes `content`. */
static void set_state(struct lookup *lookup, const char *type, const char *key, json_t *content,
                      api_reply_fn *replied)
{
	g_autofree char *path = api_path("/rooms/%s/state/%s/%s", lookup->room_id, type, key);
	struct api_request request = {
		.method = "PUT",
		.path = path,
		.body = content,
		.timeout_ms = SLOW_CALL_MS,
	};

	api_call(lookup->matrix->api, &request, replied, lookup);
}

static json_t *encryption_settings(void)
{
	return json_pack("{ss}", "algorithm", ALGORITHM_MEGOLM);
}

/* The call /invite cannot mark an invitation as direct, but the event that it makes can. */
static void use_room(struct lookup *lookup, const struct room *room, enum privacy privacy)
{
	if (lookup->wants_encryption && !room->encrypted && !room->inviter && !lookup->encrypted) {
		lookup->encrypted = true;
		set_state(lookup, "m.room.encryption", "", encryption_settings(), on_encrypted);
	} else if (privacy == PRIVACY_UNINVITED && !lookup->invited) {
		lookup->invited = true;
		set_state(lookup, "m.room.member", lookup->user,
		          json_pack("{ss sb}", "membership", "invite", "is_direct", true),
		          on_invited);
	} else if (privacy == PRIVACY_UNINVITED) {
		give_up(lookup, "the homeserver has not passed on the invitation");
	} else {
		finish(lookup, NULL);
	}
}

static void learn_encryption(struct account *account, struct room *room, const json_t *state)
{
	for (size_t i = 0; i < json_array_size(state); i++) {
		if (event_sets(json_array_get(state, i), "m.room.encryption"))
			room_apply(room, json_array_get(state, i), account->user);
	}
	account_save(account, room);
}

static void on_state(void *arg, const struct api_reply *reply)
{
	struct lookup *lookup = arg;
	struct account *account = lookup->matrix->account;
	struct room *room = account_find(account, lookup->room_id);

	if (reply->outcome != API_OK && reply->outcome != API_REFUSED && !reply->too_large) {
		try_later(lookup, reply);
		return;
	}
	enum privacy privacy = privacy_of(reply->json, account->user, lookup->user);

	if (room)
		learn_encryption(account, room, reply->json);
	if (!room || (privacy != PRIVACY_OK && privacy != PRIVACY_UNINVITED)) {
		log_info("matrix: %s is no longer private to %s", lookup->room_id, lookup->user);
		private_room_give_up(lookup->matrix, lookup->room_id);
		look(lookup);
	} else if (room->encrypted && !account_can_encrypt(account)) {
		if (lookup->is_new)
			account_note_server_encrypts(account);
		look(lookup);
	} else {
		use_room(lookup, room, privacy);
	}
}

static void check(struct lookup *lookup)
{
	g_autofree char *path = api_path("/rooms/%s/state", lookup->room_id);

	api_call(lookup->matrix->api,
	         &(struct api_request){ .path = path, .max_reply = LARGEST_STATE }, on_state,
	         lookup);
}

static void try_room(struct lookup *lookup, const char *room_id, bool is_new)
{
	g_free(lookup->room_id);
	lookup->room_id = g_strdup(room_id);
	lookup->is_new = is_new;
	lookup->invited = lookup->encrypted = false;
	check(lookup);
}

static void on_created(void *arg, const struct api_reply *reply)
{
	struct lookup *lookup = arg;
	struct account *account = lookup->matrix->account;
	const char *room_id = field_text(reply->json, "room_id");

	if (reply->status != 0 && reply->outcome != API_LIMITED)
		count_room(lookup->matrix->private_rooms, lookup->user);
	if (reply->outcome == API_REFUSED) {
		give_up(lookup, reply->why);
	} else if (reply->outcome == API_LIMITED) {
		try_later(lookup, reply);
	} else if (reply->outcome != API_OK || !is_room_id(room_id)) {
		finish(lookup, &(struct send_result){ SEND_UNSURE, WAIT_FOR_SYNC_MS, reply->why });
	} else {
		struct room *room = account_room(account, room_id);

		room->joined = true;
		room_set_owner(room, lookup->user);
		account_save(account, room);
		try_room(lookup, room_id, true);
	}
}

/*
 * The player can read what was sent before they accepted, but cannot invite anyone. The room names
 * its owner, so it is found again even if this reply is lost. The invitation is a call of its own,
 * since one that fails would fail the creation too.
 */
static void create(struct lookup *lookup)
{
	struct chat_sink *sink = lookup->matrix->sink;
	g_autofree char *name = sink->phrase(sink, "matrix.private.name", NULL);
	g_autofree char *topic = sink->phrase(sink, "matrix.private.topic", NULL);
	g_autofree char *path = api_path("/createRoom");
	json_t *state = json_pack("[{ss s{ss}} {ss s{ss}}]", "type", "m.room.history_visibility",
	                          "content", "history_visibility", "invited", "type",
	                          "m.room.guest_access", "content", "guest_access", "forbidden");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.body = json_pack("{ss ss ss so s{ss} s{si}}", "preset", "private_chat", "name",
		                  name, "topic", topic, "initial_state", state, "creation_content",
		                  FIELD_OWNER, lookup->user, "power_level_content_override",
		                  "invite", 100),
		.timeout_ms = SLOW_CALL_MS,
	};

	if (lookup->wants_encryption)
		json_array_append_new(state, json_pack("{ss so}", "type", "m.room.encryption",
		                                       "content", encryption_settings()));
	api_call(lookup->matrix->api, &request, on_created, lookup);
}

static void look(struct lookup *lookup)
{
	const struct room *room = latest_room(lookup, as_private_room);

	if (room)
		try_room(lookup, room->id, false);
	else if (lookup->matrix->account->server_encrypts)
		give_up(lookup, "the homeserver encrypts every new room");
	else if (rooms_created(lookup->matrix->private_rooms, lookup->user) >= MOST_NEW_ROOMS)
		give_up(lookup, "the last few invitations came to nothing");
	else
		create(lookup);
}

/* Whoever plays in an encrypted room can decrypt, whatever the server says of their devices. */
static void on_devices(void *arg, const struct api_reply *reply)
{
	struct lookup *lookup = arg;
	struct crypto *crypto = lookup->matrix->crypto;
	const struct room *channel = latest_room(lookup, as_channel);

	if (reply->outcome != API_OK) {
		try_later(lookup, reply);
		return;
	}
	lookup->wants_encryption =
		devices_of(crypto, lookup->user)->len > 0 || (channel && channel->encrypted);
	if (lookup->wants_encryption || devices_are_known(crypto, lookup->user))
		look(lookup);
	else
		finish(lookup,
		       &(struct send_result){ SEND_UNSURE, .why = "the player's server is down" });
}

void private_room_find(struct matrix *matrix, const char *user, private_room_fn *found, void *arg)
{
	struct lookup *lookup = g_new(struct lookup, 1);
	json_auto_t *users = json_pack("[s]", user);

	*lookup = (struct lookup){ matrix, g_strdup(user), .found = found, .arg = arg };
	if (!is_user_id(user))
		give_up(lookup, "that is no user's id");
	else if (account_can_encrypt(matrix->account))
		devices_fetch(matrix->crypto, users, on_devices, lookup);
	else
		look(lookup);
}
