#include "adapters/matrix/lines.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/message.h"

static bool hear(struct account *account, struct room *room, const json_t *event,
                 const struct message *message, struct timing timing)
{
	const char *sender = field_text(event, "sender");
	g_autofree char *thread = room_thread(room, message->thread_root);
	struct line line = {
		.id = field_text(event, "event_id"),
		.thread = thread,
		.user = sender,
		.name = room_member_name(room, sender),
		.text = message->text,
		.sent_at = timing.sent_at,
		.addressed = message->addressed || room->owner,
		.late = timing.late,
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
		line.may_open_channel = !account->server_encrypts;
		line.moderator = room_power(room, sender) >= account->settings->moderator_level;
	}
	return account->sink->hear(account->sink, &line);
}

/* Its text is NULL unless the event is typed text, or a reaction that stands for a command. */
static struct message message_in(const struct account *account, const struct room *room,
                                 const json_t *event)
{
	const json_t *content = event_content(event);
	struct message message = { .addressed = true };

	if (field_is(event, "type", "m.reaction"))
		message.text = g_strdup(room_reaction(room, content, &message.thread_root));
	else if (field_is(event, "type", "m.room.message"))
		message_read(content, account->user, room_member_name(room, account->user),
		             &message);
	return message;
}

bool line_hear(struct account *account, struct room *room, const json_t *event,
               struct timing timing)
{
	struct message message = message_in(account, room, event);
	g_autofree char *text = message.text;

	return text && hear(account, room, event, &message, timing);
}

/* The prefix is the daemon's to know, but it is nearly always one sign. */
bool line_seems_meant(const struct account *account, const struct room *room, const json_t *event)
{
	struct message message = message_in(account, room, event);
	g_autofree char *text = message.text;

	return text && (room->owner || message.addressed ||
	                (g_ascii_ispunct(text[0]) && g_ascii_isalpha(text[1])));
}
