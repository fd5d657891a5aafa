#include "adapters/matrix/account.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/crypto/megolm.h"
#include "adapters/matrix/crypto/room_keys.h"
#include "base/log.h"

struct account *account_new(const char *user, const struct matrix_settings *settings,
                            struct chat_sink *sink, struct crypto *crypto)
{
	struct account *account = g_new(struct account, 1);

	*account = (struct account){
		.user = g_strdup(user),
		.sink = sink,
		.settings = settings,
		.rooms = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
		                               (GDestroyNotify)room_free),
		.requests = note_read_array(sink, "chores"),
		.crypto = crypto,
		.held = json_array(),
		.clocks = json_object(),
	};
	return account;
}

void account_free(struct account *account)
{
	if (!account)
		return;
	g_hash_table_unref(account->rooms);
	json_decref(account->requests);
	json_decref(account->held);
	json_decref(account->clocks);
	g_free(account->user);
	g_free(account);
}

bool account_can_encrypt(const struct account *account)
{
	return account->crypto->state != CRYPTO_OFF;
}

void account_note_server_encrypts(struct account *account)
{
	if (!account->server_encrypts)
		log_error(
			"matrix: the homeserver encrypts every new room, so players cannot get their "
			"cards while encryption is off; 'settlerd doctor' says why it is");
	account->server_encrypts = true;
}

static char *note_key(const char *room_id)
{
	return g_strconcat("room ", room_id, NULL);
}

struct room *account_find(const struct account *account, const char *room_id)
{
	return room_id ? g_hash_table_lookup(account->rooms, room_id) : NULL;
}

struct room *account_room(struct account *account, const char *room_id)
{
	struct room *room = account_find(account, room_id);

	if (!room) {
		g_autofree char *key = note_key(room_id);
		json_auto_t *note = note_read(account->sink, key);

		room = room_new(room_id, note);
		g_hash_table_insert(account->rooms, room->id, room);
	}
	return room;
}

static bool is_leaving(const struct account *account, const struct room *room)
{
	for (size_t i = 0; i < json_array_size(account->requests); i++) {
		const json_t *request = json_array_get(account->requests, i);

		if (field_is(request, "kind", "leave") && field_is(request, "room", room->id))
			return true;
	}
	return false;
}

void account_save(struct account *account, struct room *room)
{
	/* Its owner may have been erased, and must not be written back. */
	if (room->unsaved && room->owner && is_leaving(account, room))
		room->unsaved = false;
	if (!room->unsaved)
		return;
	g_autofree char *key = note_key(room->id);
	json_auto_t *note = room_save(room);

	note_write(account->sink, key, note);
	room->unsaved = room->read_on = false;
}

void account_save_positions(struct account *account)
{
	GHashTableIter rooms;
	void *value;

	g_hash_table_iter_init(&rooms, account->rooms);
	while (g_hash_table_iter_next(&rooms, NULL, &value)) {
		struct room *room = value;

		room->unsaved |= room->read_on;
		account_save(account, room);
	}
}

void account_forget(struct account *account, struct room *room)
{
	g_autofree char *key = note_key(room->id);

	account->sink->remember(account->sink, key, NULL);
	if (room->encrypted) {
		megolm_discard(account->crypto, room->id);
		room_keys_forget_own(account->crypto, room->id);
	}
	g_hash_table_remove(account->rooms, room->id);
}

bool account_is_busy_in(const struct account *account, const char *room_id)
{
	g_auto(GStrv) busy = account->sink->busy_channels(account->sink);

	return g_strv_contains((const char *const *)busy, room_id);
}

/* Takes `request`. */
static void add_request(struct account *account, json_t *request)
{
	json_array_append_new(account->requests, request);
	note_write(account->sink, "chores", account->requests);
}

void account_add_request(struct account *account, const char *kind, const char *room_id,
                         const char *user)
{
	add_request(account, json_pack("{ss ss ss*}", "kind", kind, "room", room_id, "user", user));
}

void account_add_notice(struct account *account, const char *room_id, const char *key,
                        const char *user)
{
	g_autofree char *id = g_uuid_string_random();

	add_request(account, json_pack("{ss ss ss* ss ss}", "kind", "notice", "room", room_id,
	                               "user", user, "key", key, "id", id));
}

void account_end_request(struct account *account, const json_t *request)
{
	for (size_t i = 0; i < json_array_size(account->requests); i++) {
		if (json_array_get(account->requests, i) == request) {
			json_array_remove(account->requests, i);
			break;
		}
	}
	note_write(account->sink, "chores", account->requests);
}
