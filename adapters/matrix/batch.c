#include "adapters/matrix/batch.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/message.h"
#include "adapters/matrix/room_changes.h"

/* An event of some room's timeline. */
struct timeline_entry {
	struct room *room;
	json_t *event;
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

static int64_t time_of(const json_t *event)
{
	return MAX(0, field_number(event, "origin_server_ts"));
}

static bool hear(struct account *account, struct room *room, const json_t *event,
                 const struct message *message, bool late)
{
	const char *sender = field_text(event, "sender");
	g_autofree char *thread = room_thread(room, message->thread_root);
	struct line line = {
		.id = field_text(event, "event_id"),
		.thread = thread,
		.user = sender,
		.name = room_member_name(room, sender),
		.text = message->text,
		.sent_at = time_of(event),
		.addressed = message->addressed || room->owner,
		.late = late,
	};

	/* Where the bot is muted, moves would be made unseen. */
	if (!room->reachable || room->moved || (room->owner && strcmp(sender, room->owner) != 0))
		return false;
	room_member(room, sender)->spoke_at = line.sent_at;
	if (room->owner) {
		room->used_at = line.sent_at;
		room->unsaved = true;
	} else {
		line.channel = room->id;
		line.channel_name = room->name && *room->name ? room->name : NULL;
		line.moderator = room_power(room, sender) >= account->settings->moderator_level;
	}
	return account->sink->hear(account->sink, &line);
}

static bool read_command(struct account *account, struct room *room, const json_t *event, bool late)
{
	const json_t *content = event_content(event);
	struct message message = { .addressed = true };

	if (field_is(event, "type", "m.room.encrypted"))
		on_unreadable(account, room, field_text(event, "sender"));
	else if (field_is(event, "type", "m.reaction"))
		message.text = g_strdup(room_reaction(room, content, &message.thread_root));
	else if (field_is(event, "type", "m.room.message"))
		message_read(content, account->user, room_member_name(room, account->user),
		             &message);

	bool meant = message.text && hear(account, room, event, &message, late);

	g_free(message.text);
	return meant;
}

/* Returns whether it mattered, as batch_read() does. */
static bool read_entry(struct account *account, const struct timeline_entry *entry, bool late)
{
	const char *sender = field_text(entry->event, "sender");

	if (!is_user_id(sender) || !field_text(entry->event, "event_id"))
		return false;
	if (field_text(entry->event, "state_key")) {
		room_apply(entry->room, entry->event, account->user);
		if (entry->is_news)
			on_state_change(account, entry->room, entry->event);
		return true;
	}
	if (strcmp(sender, account->user) == 0) {
		room_note_post(entry->room, entry->event);
		return true;
	}
	return entry->is_news && read_command(account, entry->room, entry->event, late);
}

static void add_entries(GArray *entries, struct account *account, struct room *room,
                        const json_t *timeline, enum batch_age age)
{
	size_t arrival = 0;
	int64_t order = 0;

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

		/* Servers' clocks differ, but a room's own order is certain. */
		entry.order = order = MAX(order, time_of(entry.event));
		g_array_append_val(entries, entry);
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
		check_may_speak(account, room);
		add_entries(entries, account, room, batch_events(update, "timeline"), age);
		g_ptr_array_add(rooms, room);
	}
	g_array_sort(entries, by_order); /* stable */
	for (guint i = 0; i < entries->len; i++)
		must_save |= read_entry(account, &g_array_index(entries, struct timeline_entry, i),
		                        age == BATCH_LATE);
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
	bool must_save;

	json_object_foreach(left, id, update) {
		if (is_room_id(id))
			on_removal(account, id);
	}
	must_save = read_joined(account, batch_rooms(batch, "join"), age);
	json_object_foreach(invited, id, update) {
		if (is_room_id(id))
			on_invitation(account, id, batch_events(update, "invite_state"));
	}
	return must_save || json_object_size(left) > 0 || json_object_size(invited) > 0;
}
