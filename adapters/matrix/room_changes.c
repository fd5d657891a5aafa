#include "adapters/matrix/room_changes.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "base/log.h"

static void tell_room(struct account *account, const struct room *room, const char *key)
{
	account->sink->tell(account->sink, room->id, NULL, key, NULL);
}

static void set_reachable(struct account *account, struct room *room, bool reachable)
{
	room->reachable = reachable;
	if (!room->owner)
		account->sink->reachable(account->sink, room->id, reachable);
}

void check_may_speak(struct account *account, struct room *room)
{
	bool may_speak = room_lets_speak(room, account->user);

	if (may_speak == room->reachable || room->moved)
		return;
	log_info("matrix: the bot %s in %s", may_speak ? "may speak again" : "is muted", room->id);
	set_reachable(account, room, may_speak);
}

void check_game_rooms(struct account *account)
{
	g_auto(GStrv) busy = account->sink->busy_channels(account->sink);

	for (char **id = busy; *id; id++) {
		const struct room *room = account_find(account, *id);

		account->sink->reachable(account->sink, *id,
		                         room && room->joined && room->reachable);
	}
}

static bool replaces_a_known_room(const struct account *account, const char *room_id)
{
	GHashTableIter rooms;
	void *room;

	g_hash_table_iter_init(&rooms, account->rooms);
	while (g_hash_table_iter_next(&rooms, NULL, &room)) {
		if (g_strcmp0(((struct room *)room)->successor, room_id) == 0)
			return true;
	}
	return false;
}

static const json_t *invitation_in(const json_t *state, const char *user)
{
	for (size_t i = json_array_size(state); i-- > 0;) {
		const json_t *event = json_array_get(state, i);

		if (g_strcmp0(event_member(event), user) == 0 &&
		    is_user_id(field_text(event, "sender")))
			return event;
	}
	return NULL;
}

void on_invitation(struct account *account, const char *room_id, const json_t *state)
{
	const json_t *invitation = invitation_in(state, account->user);
	const char *inviter = field_text(invitation, "sender");

	if (!invitation)
		return;
	on_removal(account, room_id); /* a kick may have gone before it unseen */
	if (!matrix_may_invite(account->settings, inviter) &&
	    !replaces_a_known_room(account, room_id)) {
		log_info("matrix: declining an invitation from %s, who is not in invite-from",
		         inviter);
		account_add_request(account, "leave", room_id, NULL);
		return;
	}
	struct room *room = account_room(account, room_id);

	room->inviter = g_strdup(inviter);
	room->unsaved = true;
	if (field_flag(event_content(invitation), "is_direct"))
		room_set_owner(room, inviter);
	account_save(account, room);
	account_add_request(account, "join", room_id, inviter);
}

void on_removal(struct account *account, const char *room_id)
{
	struct room *room = account_room(account, room_id);

	if (room->joined && !room->moved) {
		log_info("matrix: the bot is no longer in %s", room_id);
		set_reachable(account, room, false);
	}
	account_forget(account, room);
}

void on_unreadable(struct account *account, struct room *room, const char *user)
{
	if (room->warned)
		return;
	room->warned = room->unsaved = true;
	if (account->server_encrypts || !user) {
		account_add_notice(account, room->id, "matrix.encrypted.no_room", NULL);
	} else if (room->owner) {
		account_add_notice(account, room->id, "matrix.encrypted.direct", NULL);
		account->sink->tell(account->sink, NULL, room->owner, "matrix.hello.private", NULL);
	} else {
		account_add_notice(account, room->id, "matrix.encrypted.room", user);
		account_add_request(account, "replace", room->id, user);
	}
}

/* Each room must name the other, or anyone could move their room's games into a stranger's room. */
static bool follow_upgrade(struct account *account, struct room *old, struct room *new)
{
	if (!old || !new || !new->joined || old->moved || g_strcmp0(old->successor, new->id) != 0 ||
	    g_strcmp0(room_predecessor(new), old->id) != 0)
		return false;
	log_info("matrix: following the upgrade of %s to %s", old->id, new->id);
	old->moved = old->unsaved = true;
	account_save(account, old);
	account->sink->moved(account->sink, old->id, new->id);
	set_reachable(account, new, room_lets_speak(new, account->user));
	account_add_request(account, "leave", old->id, NULL);
	return true;
}

static void on_tombstone(struct account *account, struct room *room, const char *sender)
{
	struct room *successor = account_find(account, room->successor);

	if (successor && successor->joined)
		follow_upgrade(account, room, successor);
	else if (room->successor && !room->owner)
		account_add_request(account, "join", room->successor, sender);
}

static void on_arrival(struct account *account, struct room *room)
{
	if (room->greeted)
		return;
	room->greeted = room->unsaved = true;
	log_info("matrix: joined %s", room->id);
	set_reachable(account, room, room_lets_speak(room, account->user));

	bool upgraded =
		follow_upgrade(account, account_find(account, room_predecessor(room)), room);

	if (room->encrypted && !account_can_encrypt(account))
		on_unreadable(account, room, room->inviter);
	else if (room->owner && room->inviter)
		tell_room(account, room, "matrix.hello.private");
	else if (!room->owner && !upgraded && !room_mark(room, account->user, FIELD_TABLE) &&
	         !account_is_busy_in(account, room->id))
		tell_room(account, room, "matrix.hello");
	if (room->owner)
		account_add_request(account, "mark_direct", room->id, NULL);
}

static void on_departure(struct account *account, struct room *room, const char *user)
{
	if (!room->owner) {
		if (!room->successor)
			account->sink->departed(account->sink, room->id, user);
	} else if (strcmp(user, room->owner) == 0) {
		room->unfit = room->unsaved = true;
		account_add_request(account, "leave", room->id, NULL);
	}
}

void on_state_change(struct account *account, struct room *room, const json_t *event)
{
	const char *member = event_member(event), *sender = field_text(event, "sender");

	if (event_is_arrival(event, account->user))
		on_arrival(account, room);
	else if (member && event_is_arrival(event, member) && !room->owner)
		account->sink->arrived(account->sink, room->id, member);
	else if (member && !event_admits(event) && strcmp(member, account->user) != 0)
		on_departure(account, room, member);
	else if (event_sets(event, "m.room.power_levels"))
		check_may_speak(account, room);
	else if (event_sets(event, "m.room.tombstone"))
		on_tombstone(account, room, sender);
	else if (event_sets(event, "m.room.encryption") && !account_can_encrypt(account))
		on_unreadable(account, room, strcmp(sender, account->user) != 0 ? sender : NULL);
}
