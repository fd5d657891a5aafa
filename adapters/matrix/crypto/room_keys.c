#include "adapters/matrix/crypto/room_keys.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/libolm.h"

/*
 * The note is an array, the oldest first. Each key has its `id`, `room` and `state`, the sending
 * device's `curve_key` and `signing_key`, and what has been read with it: `next` is one past the
 * highest index, and bit n of `read` stands for the index n below the highest.
 */
#define NOTE "room keys"

enum { MOST_KEYS = 300, OLDER_KEYS_KEPT = 2, WINDOW = 62, MOST_WITHHELD = 1000 };

static bool is_own(const struct crypto *crypto, const char *user)
{
	return strcmp(user, crypto->user) == 0;
}

/* A user's keys share a note. The bot has keys for every room, so it has a note for each. */
static char *own_note_key(const char *room_id)
{
	return g_strconcat("own " NOTE " ", room_id, NULL);
}

static json_t *load_keys(struct crypto *crypto, const char *user, const char *room_id)
{
	g_autofree char *own = own_note_key(room_id);

	return is_own(crypto, user) ? note_read_array(crypto->setup.sink, own)
	                            : user_note_read_array(crypto->setup.sink, NOTE, user);
}

static void save_keys(struct crypto *crypto, const char *user, const char *room_id, json_t *keys)
{
	g_autofree char *own = own_note_key(room_id);

	if (is_own(crypto, user))
		note_write(crypto->setup.sink, own, keys);
	else
		user_note_write(crypto->setup.sink, NOTE, user, keys);
}

void room_keys_forget_own(struct crypto *crypto, const char *room_id)
{
	save_keys(crypto, crypto->user, room_id, NULL);
}

static json_t *find_key(const json_t *keys, const char *room_id, const char *id)
{
	for (size_t i = 0; i < json_array_size(keys); i++) {
		json_t *key = json_array_get(keys, i);

		if (field_is(key, "id", id) && field_is(key, "room", room_id))
			return key;
	}
	return NULL;
}

/* A key that comes again must not make the bot forget what it has read. */
static void add_key(struct crypto *crypto, const char *user, const json_t *content,
                    const char *curve_key, const char *signing_key)
{
	const char *room_id = field_text(content, "room_id"),
		   *id = field_text(content, "session_id");
	g_autofree char *state = libolm_megolm_accept(id, field_text(content, "session_key"));

	if (!state || !is_room_id(room_id))
		return;
	json_auto_t *keys = load_keys(crypto, user, room_id);

	if (find_key(keys, room_id, id))
		return;
	if (json_array_size(keys) >= MOST_KEYS)
		json_array_remove(keys, 0);
	json_array_append_new(keys,
	                      json_pack("{ss ss ss ss* ss*}", "id", id, "room", room_id, "state",
	                                state, "curve_key", curve_key, "signing_key", signing_key));
	save_keys(crypto, user, room_id, keys);
}

void room_keys_add(struct crypto *crypto, const char *sender, const char *curve_key,
                   const json_t *payload)
{
	if (!field_is(event_content(payload), "algorithm", ALGORITHM_MEGOLM))
		return;
	add_key(crypto, sender, event_content(payload), curve_key,
	        field_text(json_object_get(payload, "keys"), "ed25519"));
	if (!device_find(crypto, sender, curve_key))
		devices_mark_outdated(crypto, sender);
}

void room_keys_add_own(struct crypto *crypto, const char *room_id, const char *id, const char *key)
{
	json_auto_t *content =
		json_pack("{ss ss ss}", "room_id", room_id, "session_id", id, "session_key", key);

	add_key(crypto, crypto->user, content, NULL, NULL);
}

static char *withheld_key(const char *sender, const json_t *content)
{
	return g_strconcat(sender, " ", field_text(content, "session_id"), NULL);
}

void room_keys_note_withheld(struct crypto *crypto, const char *sender, const json_t *content)
{
	enum decryption why = field_is(content, "code", "m.unverified") ? DECRYPTION_DISTRUSTED
	                                                                : DECRYPTION_WITHHELD;

	if (g_hash_table_size(crypto->withheld) >= MOST_WITHHELD)
		g_hash_table_remove_all(crypto->withheld);
	if (field_text(content, "session_id"))
		g_hash_table_insert(crypto->withheld, withheld_key(sender, content),
		                    GINT_TO_POINTER(why));
}

static enum decryption without_key(struct crypto *crypto, const char *sender, const json_t *content)
{
	g_autofree char *name = withheld_key(sender, content);
	void *why = g_hash_table_lookup(crypto->withheld, name);

	return why ? GPOINTER_TO_INT(why) : DECRYPTION_MUST_WAIT;
}

/* Returns false if the index was read before, or is too old to tell. */
static bool mark_read(json_t *key, uint32_t index)
{
	int64_t next = CLAMP(field_number(key, "next"), 0, (int64_t)UINT32_MAX + 1);
	uint64_t read = field_number(key, "read");

	if (index >= next) {
		read = index + 1 - next < WINDOW ? read << (index + 1 - next) : 0;
		next = (int64_t)index + 1;
	}
	int64_t behind = next - 1 - index;

	if (behind >= WINDOW || read >> behind & 1)
		return false;
	read = (read | 1ULL << behind) & ((1ULL << WINDOW) - 1);
	json_object_set_new(key, "next", json_integer(next));
	json_object_set_new(key, "read", json_integer((json_int_t)read));
	return true;
}

/* A device has one session in a room at a time, so its older ones are needed only for stragglers.
 */
static void drop_superseded(json_t *keys, const json_t *in_use)
{
	int older = -1;

	for (size_t i = json_array_size(keys); i-- > 0;) {
		const json_t *key = json_array_get(keys, i);

		if (key == in_use)
			older = 0;
		else if (older >= 0 && field_is(key, "room", field_text(in_use, "room")) &&
		         !g_strcmp0(field_text(key, "curve_key"),
		                    field_text(in_use, "curve_key")) &&
		         ++older > OLDER_KEYS_KEPT)
			json_array_remove(keys, i);
	}
}

/* The server sees and acts on the outer relation, so the inner one does not count. */
static json_t *as_plain_event(const json_t *event, const char *room_id, const char *text)
{
	json_auto_t *payload = text ? json_from_network(text, strlen(text)) : NULL;
	json_t *content = event_content(payload);
	json_t *relation = json_object_get(event_content(event), "m.relates_to");

	if (!field_is(payload, "room_id", room_id) || !json_is_object(content))
		return NULL;
	json_object_del(content, "m.relates_to");
	if (relation)
		json_object_set(content, "m.relates_to", relation);
	return json_pack("{ss sO ss ss}", "type", field_text(payload, "type"), "content", content,
	                 "sender", field_text(event, "sender"), "event_id",
	                 field_text(event, "event_id"));
}

static enum decryption judge_device(struct crypto *crypto, const char *sender, const json_t *key)
{
	if (is_own(crypto, sender))
		return DECRYPTED;
	const struct device *device = device_find(crypto, sender, field_text(key, "curve_key"));

	if (!device)
		return DECRYPTION_MUST_WAIT;
	if (!field_is(key, "signing_key", device->signing_key))
		return DECRYPTION_INVALID;
	return device->trusted ? DECRYPTED : DECRYPTION_UNSIGNED;
}

enum decryption room_event_decrypt(struct crypto *crypto, const char *room_id, const json_t *event,
                                   json_t **plain)
{
	const char *sender = field_text(event, "sender");
	const json_t *content = event_content(event);

	if (!field_is(content, "algorithm", ALGORITHM_MEGOLM))
		return DECRYPTION_INVALID;
	json_auto_t *keys = load_keys(crypto, sender, room_id);
	json_t *key = find_key(keys, room_id, field_text(content, "session_id"));

	if (!key)
		return without_key(crypto, sender, content);
	enum decryption verdict = judge_device(crypto, sender, key);

	if (verdict != DECRYPTED && verdict != DECRYPTION_UNSIGNED)
		return verdict;
	uint32_t index;
	g_autofree char *text = libolm_megolm_decrypt(field_text(key, "state"),
	                                              field_text(content, "ciphertext"), &index);
	json_auto_t *decrypted = as_plain_event(event, room_id, text);

	if (!decrypted)
		return DECRYPTION_INVALID;
	if (!mark_read(key, index))
		return DECRYPTION_REPLAYED;
	drop_superseded(keys, key);
	save_keys(crypto, sender, room_id, keys);
	*plain = json_incref(decrypted);
	return verdict;
}
