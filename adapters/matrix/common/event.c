#include "adapters/matrix/common/event.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_ID = 255 };

bool field_is(const json_t *object, const char *key, const char *value)
{
	return value && g_strcmp0(field_text(object, key), value) == 0;
}

static bool is_id(const char *text, char sigil)
{
	if (!text || text[0] != sigil || !text[1] || strlen(text) > LONGEST_ID)
		return false;
	for (const char *c = text; *c; c++) {
		if (*c == ' ' || g_ascii_iscntrl(*c))
			return false;
	}
	return true;
}

bool is_user_id(const char *text)
{
	const char *colon = is_id(text, '@') ? strchr(text, ':') : NULL;

	if (!colon || !colon[1])
		return false;
	for (const char *c = colon + 1; *c; c++) {
		if (!g_ascii_isalnum(*c) && !strchr("-.:[]", *c))
			return false;
	}
	return true;
}

/* From room version 12 on, a room's id names no server. */
bool is_room_id(const char *text)
{
	return is_id(text, '!');
}

const char *server_of(const char *user)
{
	return strchr(user, ':') + 1;
}

json_t *event_content(const json_t *event)
{
	return json_object_get(event, "content");
}

bool event_sets(const json_t *event, const char *type)
{
	return field_is(event, "type", type) && field_is(event, "state_key", "");
}

const char *event_member(const json_t *event)
{
	const char *user = field_text(event, "state_key");

	return field_is(event, "type", "m.room.member") && is_user_id(user) ? user : NULL;
}

bool event_admits(const json_t *event)
{
	return field_is(event_content(event), "membership", "join") ||
	       field_is(event_content(event), "membership", "invite");
}

bool event_is_arrival(const json_t *event, const char *user)
{
	const json_t *before = json_object_get(json_object_get(event, "unsigned"), "prev_content");

	return g_strcmp0(event_member(event), user) == 0 &&
	       field_is(event_content(event), "membership", "join") &&
	       !field_is(before, "membership", "join");
}
