#include "adapters/matrix/incoming.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/room_keys.h"
#include "adapters/matrix/crypto/to_device.h"
#include "adapters/matrix/room_changes.h"
#include "base/log.h"

enum { LONGEST_WAIT_SECONDS = 15, MOST_HELD = 1000, MOST_HELD_PER_SENDER = 200 };
#define TELL_AGAIN_AFTER (10 * G_TIME_SPAN_MINUTE)

static char *note_key(const char *id)
{
	return g_strconcat(HELD_NOTE " ", id, NULL);
}

static void save_list(struct account *account)
{
	json_auto_t *ids = json_array();

	for (size_t i = 0; i < json_array_size(account->held); i++)
		json_array_append(ids, json_object_get(json_array_get(account->held, i), "id"));
	note_write(account->sink, HELD_NOTE, ids);
}

void incoming_load(struct account *account)
{
	json_auto_t *ids = note_read_array(account->sink, HELD_NOTE);

	for (size_t i = 0; i < json_array_size(ids); i++) {
		g_autofree char *key = note_key(json_string_value(json_array_get(ids, i)));
		json_auto_t *held = note_read(account->sink, key);

		if (is_user_id(field_text(held, "owner")) &&
		    field_is(json_object_get(held, "event"), "sender", field_text(held, "owner")))
			json_array_append(account->held, held);
	}
}

/* Where no game is running, the bot may be a guest among talk, so it says this only once. */
static void tell_sender(struct account *account, struct room *room, const json_t *event,
                        const char *key)
{
	const char *sender = field_text(event, "sender");
	struct member *member = room_member(room, sender);
	int64_t now = g_get_monotonic_time();

	if (member->told_at && (now < member->told_at + TELL_AGAIN_AFTER ||
	                        (!room->owner && !account_is_busy_in(account, room->id))))
		return;
	member->told_at = now;
	log_info("matrix: not playing a message from %s in %s (%s)", sender, room->id, key);
	if (room->reachable && !room->moved)
		account_add_notice(account, room->id, key, sender);
}

static void give_up(struct account *account, struct room *room, const json_t *event)
{
	if (!field_is(event, "type", "m.room.encrypted"))
		return;
	repair_olm_sessions(account->crypto, field_text(event, "sender"),
	                    field_text(event_content(event), "sender_key"));
	tell_sender(account, room, event, "matrix.unreadable");
}

/* Returns false if the event must wait. */
static bool read_encrypted(struct account *account, struct room *room, const json_t *event,
                           struct timing timing)
{
	json_auto_t *plain = NULL;

	switch (room_event_decrypt(account->crypto, room->id, event, &plain)) {
	case DECRYPTED:
		room_member(room, field_text(event, "sender"))->told_at = 0;
		room->unsaved |= room->warned;
		room->warned = false;
		line_hear(account, room, plain, timing);
		break;
	case DECRYPTION_MUST_WAIT:
		return false;
	case DECRYPTION_WITHHELD:
		tell_sender(account, room, event, "matrix.withheld");
		break;
	case DECRYPTION_DISTRUSTED:
		tell_sender(account, room, event, "matrix.withheld.unverified");
		break;
	case DECRYPTION_UNSIGNED:
		if (line_seems_meant(account, room, plain))
			tell_sender(account, room, event, "matrix.unsigned");
		break;
	case DECRYPTION_REPLAYED:
		log_warning("matrix: ignoring %s in %s, which repeats an earlier message",
		            field_text(event, "event_id"), room->id);
		break;
	case DECRYPTION_INVALID:
		if (json_object_size(event_content(event)) > 0) /* or else it was redacted */
			tell_sender(account, room, event, "matrix.unreadable");
		break;
	}
	return true;
}

/* Clients do not encrypt reactions. Returns false if the event must wait. */
static bool read_now(struct account *account, struct room *room, const json_t *event,
                     struct timing timing)
{
	if (field_is(event, "type", "m.room.encrypted"))
		return read_encrypted(account, room, event, timing);
	line_hear(account, room, event, timing);
	return true;
}

static size_t count_held(const struct account *account, const char *sender)
{
	size_t count = 0;

	for (size_t i = 0; i < json_array_size(account->held); i++)
		count += field_is(json_array_get(account->held, i), "owner", sender);
	return count;
}

static void hold(struct account *account, struct room *room, json_t *event, struct timing timing)
{
	const char *sender = field_text(event, "sender");

	if (json_array_size(account->held) >= MOST_HELD ||
	    count_held(account, sender) >= MOST_HELD_PER_SENDER) {
		give_up(account, room, event);
		return;
	}
	g_autofree char *id = g_uuid_string_random(), *key = note_key(id);
	json_t *held = json_pack("{ss ss ss sO sI}", "id", id, "owner", sender, "room", room->id,
	                         "event", event, "sent_at", (json_int_t)timing.sent_at);

	note_write(account->sink, key, held);
	json_array_append_new(account->held, held);
	save_list(account);
}

bool incoming_take(struct account *account, struct room *room, json_t *event, struct timing timing)
{
	bool is_encrypted = field_is(event, "type", "m.room.encrypted");

	if (!room->encrypted)
		return line_hear(account, room, event, timing);
	if (!account_can_encrypt(account)) {
		on_unreadable(account, room, NULL);
	} else if (!is_encrypted && !field_is(event, "type", "m.reaction")) {
		if (line_seems_meant(account, room, event))
			tell_sender(account, room, event, "matrix.unencrypted");
	} else if (count_held(account, field_text(event, "sender")) > 0 ||
	           !read_now(account, room, event, timing)) {
		hold(account, room, event, timing);
	}
	return true;
}

/* Returns false if it must go on waiting. */
static bool release(struct account *account, const json_t *held)
{
	struct room *room = account_find(account, field_text(held, "room"));
	const json_t *event = json_object_get(held, "event");
	struct timing timing = { field_number(held, "sent_at"), .late = true };

	if (!room || !account_can_encrypt(account))
		return true;
	if (!read_now(account, room, event, timing)) {
		if (field_number(held, "waited") < LONGEST_WAIT_SECONDS)
			return false;
		give_up(account, room, event);
	}
	account_save(account, room);
	return true;
}

void incoming_retry(struct account *account)
{
	json_auto_t *waiting = json_object();
	size_t before = json_array_size(account->held);

	for (size_t i = 0; i < json_array_size(account->held); i++) {
		const json_t *held = json_array_get(account->held, i);
		const char *sender = field_text(held, "owner");

		if (json_object_get(waiting, sender) || !release(account, held)) {
			json_object_set_new(waiting, sender, json_true());
			continue;
		}
		g_autofree char *key = note_key(field_text(held, "id"));

		note_write(account->sink, key, NULL);
		json_array_remove(account->held, i--);
	}
	if (json_array_size(account->held) != before)
		save_list(account);
}

void incoming_tick(struct account *account)
{
	for (size_t i = 0; i < json_array_size(account->held); i++) {
		json_t *held = json_array_get(account->held, i);

		json_object_set_new(held, "waited", json_integer(field_number(held, "waited") + 1));
	}
	incoming_retry(account);
}

void incoming_forget(struct account *account, const char *sender)
{
	for (size_t i = json_array_size(account->held); i-- > 0;) {
		if (field_is(json_array_get(account->held, i), "owner", sender))
			json_array_remove(account->held, i);
	}
}

json_t *incoming_senders(const struct account *account)
{
	json_t *senders = json_array();

	for (size_t i = 0; i < json_array_size(account->held); i++)
		array_add_once(senders, field_text(json_array_get(account->held, i), "owner"));
	return senders;
}
