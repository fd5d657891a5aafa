#include "adapters/matrix/erase.h"

#include <string.h>

#include "adapters/matrix/client.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/incoming.h"
#include "adapters/matrix/room_requests.h"

static const char room_prefix[] = "room ", requests_key[] = "chores";

/* `spared` is a set of requests that must stay, or NULL. */
static void drop_requests(json_t *requests, const char *user, GHashTable *spared)
{
	for (size_t i = json_array_size(requests); i-- > 0;) {
		const json_t *request = json_array_get(requests, i);

		if (field_is(request, "user", user) &&
		    !(spared && g_hash_table_contains(spared, request)))
			json_array_remove(requests, i);
	}
}

static void erase_from_rooms(GHashTable *notes, const char *user, json_t *requests)
{
	GHashTableIter iter;
	char *key, *value;

	g_hash_table_iter_init(&iter, notes);
	while (g_hash_table_iter_next(&iter, (void **)&key, (void **)&value)) {
		if (!g_str_has_prefix(key, room_prefix) || !strstr(value, user))
			continue;
		json_auto_t *room = json_loads(value, 0, NULL);

		if (field_is(room, "owner", user)) {
			json_array_append_new(requests,
			                      json_pack("{ss ss}", "kind", "leave", "room",
			                                key + strlen(room_prefix)));
			g_hash_table_iter_remove(&iter);
		} else if (field_is(room, "inviter", user)) {
			json_object_del(room, "inviter");
			g_hash_table_iter_replace(&iter, json_dumps(room, JSON_COMPACT));
		}
	}
}

static gboolean is_held_event_of(void *key, void *value, void *user)
{
	json_auto_t *held =
		g_str_has_prefix(key, HELD_NOTE " ") ? json_loads(value, 0, NULL) : NULL;

	return field_is(held, "owner", user);
}

void matrix_erase_from_notes(GHashTable *notes, const char *user)
{
	const char *saved = g_hash_table_lookup(notes, requests_key);
	json_auto_t *old = json_loads(saved ? saved : "[]", 0, NULL);
	json_auto_t *requests = json_is_array(old) ? json_copy(old) : json_array();

	drop_requests(requests, user, NULL);
	erase_from_rooms(notes, user, requests);
	g_hash_table_foreach_remove(notes, is_held_event_of, (void *)user);
	if (!json_equal(old, requests))
		g_hash_table_insert(notes, g_strdup(requests_key),
		                    json_dumps(requests, JSON_COMPACT));
}

/* Before the login there is no account, and it will be read from the notes. */
void matrix_forget(struct adapter *adapter, const char *user)
{
	struct matrix *matrix = (struct matrix *)adapter;
	struct account *account = matrix->account;
	GHashTableIter rooms;

	if (!account)
		return;
	drop_requests(account->requests, user, matrix->requests_under_way);
	incoming_forget(account, user);
	crypto_forget_user(account->crypto, user);
	g_hash_table_iter_init(&rooms, account->rooms);
	for (struct room *room; g_hash_table_iter_next(&rooms, NULL, (void **)&room);) {
		if (g_strcmp0(room->inviter, user) == 0)
			g_clear_pointer(&room->inviter, g_free);
		if (g_strcmp0(room->owner, user) == 0) {
			room->unfit = true;
			account_add_request(account, "leave", room->id, NULL);
		}
	}
	room_requests_start(matrix);
}
