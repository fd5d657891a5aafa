#include "adapters/matrix/batch.h"

#include <string.h>

#include "adapters/matrix/clocks.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/megolm.h"
#include "adapters/matrix/crypto/room_keys.h"
#include "adapters/matrix/incoming.h"
#include "adapters/matrix/room_changes.h"

/* A command that took longer than this to come is treated like one typed while the bot was away. */
enum { LONGEST_DELAY_MS = 30 * 1000 };

/* An event of some room's timeline. It has a sender and an id. */
struct timeline_entry {
	struct room *room;
	json_t *event;
	struct timing timing;
	int64_t order;
	bool is_news; /* the bot was in the room, and had been started */
};

json_t *batch_rooms(const json_t *batch, const char *section)
{
	return json_object_get(json_object_get(batch, "rooms"), section);
}

json_t *batch_events(const json_t *room, const char *part)
{
	return json_object_get(json_object_get(room, part), "events");
}

json_t *batch_encrypting_senders(const json_t *batch, const char *bot)
{
	json_t *senders = json_array(), *joined = batch_rooms(batch, "join"), *update;
	const char *id;

	json_object_foreach(joined, id, update) {
		const json_t *events = batch_events(update, "timeline");

		for (size_t i = 0; i < json_array_size(events); i++) {
			const json_t *event = json_array_get(events, i);
			const char *sender = field_text(event, "sender");

			if (field_is(event, "type", "m.room.encrypted") && is_user_id(sender) &&
			    strcmp(sender, bot) != 0)
				array_add_once(senders, sender);
		}
	}
	return senders;
}

/* Someone who goes may have been passed the room's key, even if the bot never sent it to them. */
static void review_readers(struct account *account, struct room *room, const json_t *event)
{
	const char *member = event_member(event);

	if (!member && !event_sets(event, "m.room.history_visibility"))
		return;
	room_forget_readers(room);
	if (member)
		devices_mark_outdated(account->crypto, member);
	if (!event_admits(event))
		megolm_discard(account->crypto, room->id);
}

static void read_own_post(struct account *account, struct room *room, const json_t *event)
{
	json_auto_t *plain = NULL;

	if (field_is(event, "type", "m.room.encrypted"))
		room_event_decrypt(account->crypto, room->id, event, &plain);
	room_note_post(room, plain ? plain : event);
}

/* Returns false if reading it again would change nothing. */
static bool read_entry(struct account *account, const struct timeline_entry *entry)
{
	room_set_last_event(entry->room, field_text(entry->event, "event_id"));
	if (field_text(entry->event, "state_key")) {
		room_apply(entry->room, entry->event, account->user);
		review_readers(account, entry->room, entry->event);
		if (entry->is_news)
			on_state_change(account, entry->room, entry->event);
		return true;
	}
	if (field_is(entry->event, "sender", account->user)) {
		read_own_post(account, entry->room, entry->event);
		return true;
	}
	return entry->is_news && incoming_take(account, entry->room, entry->event, entry->timing);
}

static void add_entries(GArray *entries, struct account *account, struct room *room,
                        const json_t *timeline, enum batch_age age)
{
	size_t arrival = 0;

	for (size_t i = 0; i < json_array_size(timeline); i++) {
		if (event_is_arrival(json_array_get(timeline, i), account->user))
			arrival = i;
	}
	for (size_t i = 0; i < json_array_size(timeline); i++) {
		struct timeline_entry entry = {
			.room = room,
			.event = json_array_get(timeline, i),
			.is_news = age != BATCH_HISTORY && i >= arrival,
		};

		if (is_user_id(field_text(entry.event, "sender")) &&
		    field_text(entry.event, "event_id"))
			g_array_append_val(entries, entry);
	}
}

static void time_entries(GArray *entries, struct account *account, enum batch_age age)
{
	struct timeline_entry *entry = (struct timeline_entry *)entries->data;
	int64_t now = g_get_real_time() / 1000;

	for (guint i = entries->len; i-- > 0;) {
		if (entry[i].is_news)
			clocks_observe(account, entry[i].event, now, age == BATCH_LIVE);
	}
	for (guint i = 0; i < entries->len; i++) {
		int64_t sent_at = clocks_sent_at(account, entry[i].event, now);
		bool follows = i > 0 && entry[i - 1].room == entry[i].room;

		entry[i].timing.sent_at = sent_at;
		entry[i].timing.late = age == BATCH_LATE || now - sent_at > LONGEST_DELAY_MS;
		/* Times are estimates, but a room's own order is certain. */
		entry[i].order = follows ? MAX(entry[i - 1].order, sent_at) : sent_at;
	}
}

static int by_order(const void *a, const void *b)
{
	const struct timeline_entry *first = a, *second = b;

	return (first->order > second->order) - (first->order < second->order);
}

/* One game is played in several rooms, the private ones too, so their events are interleaved. */
static bool read_joined(struct account *account, json_t *joined, enum batch_age age)
{
	g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct timeline_entry));
	g_autoptr(GPtrArray) rooms = g_ptr_array_new();
	bool must_save = false;
	const char *id;
	json_t *update;

	json_object_foreach(joined, id, update) {
		const json_t *state = batch_events(update, "state");

		if (!is_room_id(id))
			continue;
		struct room *room = account_room(account, id);

		room->joined = true;
		for (size_t i = 0; i < json_array_size(state); i++)
			room_apply(room, json_array_get(state, i), account->user);
		if (field_flag(json_object_get(update, "timeline"), "limited")) {
			room_forget_readers(room); /* someone may have come and gone unseen */
			megolm_discard(account->crypto, id);
		}
		check_may_speak(account, room);
		add_entries(entries, account, room, batch_events(update, "timeline"), age);
		g_ptr_array_add(rooms, room);
	}
	incoming_retry(account);
	time_entries(entries, account, age);
	g_array_sort(entries, by_order); /* stable */
	for (guint i = 0; i < entries->len; i++)
		must_save |= read_entry(account, &g_array_index(entries, struct timeline_entry, i));
	for (guint i = 0; i < rooms->len; i++) {
		check_may_speak(account, rooms->pdata[i]);
		account_save(account, rooms->pdata[i]);
	}
	return must_save;
}

bool batch_read(struct account *account, const json_t *batch, enum batch_age age)
{
	json_t *left = batch_rooms(batch, "leave"), *invited = batch_rooms(batch, "invite"),
	       *update;
	const char *id;
	bool must_save = crypto_read_messages(account->crypto, batch);

	json_object_foreach(left, id, update) {
		if (is_room_id(id))
			on_removal(account, id);
	}
	must_save |= read_joined(account, batch_rooms(batch, "join"), age);
	json_object_foreach(invited, id, update) {
		if (is_room_id(id))
			on_invitation(account, id, batch_events(update, "invite_state"));
	}
	return must_save || json_object_size(left) > 0 || json_object_size(invited) > 0;
}
