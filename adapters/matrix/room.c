#include "adapters/matrix/room.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/message.h"

enum { POSTS_KEPT = 20, FIRST_VERSION_WITH_PRIVILEGED_CREATORS = 12 };

static void set_text(char **field, const char *text)
{
	char *copy = g_strdup(text);

	g_free(*field);
	*field = copy;
}

static void set_json(json_t **field, json_t *value)
{
	json_incref(value);
	json_decref(*field);
	*field = value;
}

static void member_free(void *data)
{
	struct member *member = data;

	g_free(member->name);
	g_free(member);
}

struct room *room_new(const char *id, const json_t *note)
{
	struct room *room = g_new(struct room, 1);
	json_t *posts = json_object_get(note, "posts");

	*room = (struct room){
		.id = g_strdup(id),
		.reachable = true,
		.members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, member_free),
		.inviter = g_strdup(field_text(note, "inviter")),
		.owner = g_strdup(field_text(note, "owner")),
		.used_at = field_number(note, "used_at"),
		.unfit = field_flag(note, "spoilt"),
		.encrypted = field_flag(note, "encrypted"),
		.told_unsigned = field_flag(note, "told_unsigned"),
		.last_event = g_strdup(field_text(note, "last_event")),
		.greeted = field_flag(note, "greeted"),
		.warned = field_flag(note, "warned"),
		.moved = field_flag(note, "moved"),
		.posts = json_is_array(posts) ? json_incref(posts) : json_array(),
	};
	return room;
}

json_t *room_save(const struct room *room)
{
	return json_pack("{ss* ss* sI sb sb sb sb sO sb sb ss*}", "inviter", room->inviter, "owner",
	                 room->owner, "used_at", (json_int_t)room->used_at, "spoilt", room->unfit,
	                 "greeted", room->greeted, "warned", room->warned, "moved", room->moved,
	                 "posts", room->posts, "encrypted", room->encrypted, "told_unsigned",
	                 room->told_unsigned, "last_event", room->last_event);
}

void room_free(struct room *room)
{
	g_free(room->id);
	g_free(room->refused_key);
	g_free(room->name);
	g_free(room->successor);
	json_decref(room->creation);
	json_decref(room->powers);
	json_decref(room->encryption);
	g_free(room->history_visibility);
	json_decref(room->readers);
	g_free(room->last_event);
	g_hash_table_unref(room->members);
	g_free(room->inviter);
	g_free(room->owner);
	json_decref(room->posts);
	g_free(room);
}

void room_set_owner(struct room *room, const char *user)
{
	room->unsaved |= g_strcmp0(room->owner, user) != 0;
	set_text(&room->owner, user);
}

struct member *room_member(struct room *room, const char *user)
{
	struct member *member = g_hash_table_lookup(room->members, user);

	if (!member) {
		member = g_new0(struct member, 1);
		g_hash_table_insert(room->members, g_strdup(user), member);
	}
	return member;
}

const char *room_member_name(const struct room *room, const char *user)
{
	const struct member *member = g_hash_table_lookup(room->members, user);

	return member && member->name && *member->name ? member->name : NULL;
}

static void apply_membership(struct room *room, const json_t *event, const char *bot)
{
	const char *user = event_member(event);

	if (!event_admits(event)) {
		g_hash_table_remove(room->members, user);
		return;
	}
	set_text(&room_member(room, user)->name, field_text(event_content(event), "displayname"));
	/* A direct chat that takes in a third person has become an ordinary room. */
	if (room->owner && strcmp(user, room->owner) != 0 && strcmp(user, bot) != 0 &&
	    room->inviter)
		room_set_owner(room, NULL);
}

void room_apply(struct room *room, json_t *event, const char *bot)
{
	json_t *content = event_content(event);

	if (event_member(event)) {
		apply_membership(room, event, bot);
	} else if (event_sets(event, "m.room.create")) {
		set_json(&room->creation, event);
		if (is_user_id(room_mark(room, bot, FIELD_OWNER)))
			room_set_owner(room, room_mark(room, bot, FIELD_OWNER));
	} else if (event_sets(event, "m.room.power_levels")) {
		set_json(&room->powers, content);
	} else if (event_sets(event, "m.room.name")) {
		set_text(&room->name, field_text(content, "name"));
	} else if (event_sets(event, "m.room.tombstone")) {
		const char *successor = field_text(content, "replacement_room");

		set_text(&room->successor, is_room_id(successor) ? successor : NULL);
	} else if (event_sets(event, "m.room.encryption")) {
		set_json(&room->encryption, content);
		room->unsaved |= !room->encrypted;
		room->encrypted = true;
	} else if (event_sets(event, "m.room.history_visibility")) {
		set_text(&room->history_visibility, field_text(content, "history_visibility"));
	}
}

/* Before room version 10, a level could be written as a string. */
static int64_t level_at(const json_t *object, const char *key, int64_t otherwise)
{
	const json_t *level = json_object_get(object, key);

	if (json_is_string(level))
		return g_ascii_strtoll(json_string_value(level), NULL, 10);
	return json_is_integer(level) ? json_integer_value(level) : otherwise;
}

static bool is_privileged_creator(const struct room *room, const char *user)
{
	const json_t *content = event_content(room->creation);
	const json_t *others = json_object_get(content, "additional_creators");

	if (level_at(content, "room_version", 1) < FIRST_VERSION_WITH_PRIVILEGED_CREATORS)
		return false;
	return array_has_text(others, user) || field_is(room->creation, "sender", user);
}

int64_t room_power(const struct room *room, const char *user)
{
	if (is_privileged_creator(room, user))
		return INT64_MAX;
	if (!room->powers)
		return field_is(room->creation, "sender", user) ? ADMIN_LEVEL : 0;
	return level_at(json_object_get(room->powers, "users"), user,
	                level_at(room->powers, "users_default", 0));
}

json_t *room_users_with_power(const struct room *room)
{
	json_t *users = json_pack("[s*]", field_text(room->creation, "sender")), *level;
	const char *user;

	json_array_extend(users,
	                  json_object_get(event_content(room->creation), "additional_creators"));
	json_object_foreach(json_object_get(room->powers, "users"), user, level)
		array_add_once(users, user);
	return users;
}

bool room_lets_speak(const struct room *room, const char *user)
{
	const char *type = room->encrypted ? "m.room.encrypted" : "m.room.message";
	int64_t needed = level_at(json_object_get(room->powers, "events"), type,
	                          level_at(room->powers, "events_default", 0));

	return room_power(room, user) >= needed;
}

const char *room_predecessor(const struct room *room)
{
	return field_text(json_object_get(event_content(room->creation), "predecessor"), "room_id");
}

const char *room_mark(const struct room *room, const char *bot, const char *field)
{
	return field_is(room->creation, "sender", bot)
	               ? field_text(event_content(room->creation), field)
	               : NULL;
}

bool room_shares_history(const struct room *room)
{
	return g_strcmp0(room->history_visibility, "invited") != 0 &&
	       g_strcmp0(room->history_visibility, "joined") != 0;
}

void room_forget_readers(struct room *room)
{
	set_json(&room->readers, NULL);
	room->readers_changes++;
}

void room_set_last_event(struct room *room, const char *event_id)
{
	set_text(&room->last_event, event_id);
	room->read_on = true;
}

void room_note_post(struct room *room, const json_t *event)
{
	const json_t *content = event_content(event);
	const char *key = field_text(content, FIELD_KEY);

	if (!key)
		return;
	json_array_append_new(room->posts, json_pack("{ss ss* ss* sO*}", "key", key, "id",
	                                             field_text(event, "event_id"), "thread",
	                                             message_thread_root(content), "reactions",
	                                             json_object_get(content, FIELD_REACTIONS)));
	if (json_array_size(room->posts) > POSTS_KEPT)
		json_array_remove(room->posts, 0);
	room->unsaved = true;
}

static const json_t *post_with(const struct room *room, const char *field, const char *value)
{
	for (size_t i = 0; i < json_array_size(room->posts); i++) {
		if (field_is(json_array_get(room->posts, i), field, value))
			return json_array_get(room->posts, i);
	}
	return NULL;
}

bool room_has_post(const struct room *room, const char *key)
{
	return post_with(room, "key", key) != NULL;
}

bool room_has_read(const struct room *room, const char *event_id)
{
	return event_id &&
	       (g_strcmp0(room->last_event, event_id) == 0 || post_with(room, "id", event_id));
}

const char *room_reaction(const struct room *room, const json_t *content, const char **thread_root)
{
	const json_t *relation = json_object_get(content, "m.relates_to");
	const json_t *post = post_with(room, "id", field_text(relation, "event_id"));
	const char *pressed = field_text(relation, "key"), *emoji;
	json_t *command;

	if (!pressed || !field_is(relation, "rel_type", "m.annotation"))
		return NULL;
	g_autofree char *wanted = emoji_plain(pressed);

	*thread_root = field_text(post, "thread");
	json_object_foreach(json_object_get(post, "reactions"), emoji, command) {
		g_autofree char *offered = emoji_plain(emoji);

		if (strcmp(offered, wanted) == 0)
			return json_string_value(command);
	}
	return NULL;
}

char *room_thread(const struct room *room, const char *root)
{
	return root ? g_strconcat(room->id, " ", root, NULL) : NULL;
}

const char *room_thread_root(const char *room_id, const char *thread)
{
	size_t length = strlen(room_id);

	if (!thread || strncmp(thread, room_id, length) != 0 || thread[length] != ' ')
		return NULL;
	return thread + length + 1;
}
