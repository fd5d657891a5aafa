#include "adapters/matrix/privacy.h"

#include <glib.h>

#include "adapters/matrix/common/event.h"

static bool admits_another(const json_t *event, const char *bot, const char *player)
{
	/* An invitation by e-mail is withdrawn by emptying it. */
	if (field_is(event, "type", "m.room.third_party_invite"))
		return json_object_size(event_content(event)) > 0;
	return field_is(event, "type", "m.room.member") && event_admits(event) &&
	       !field_is(event, "state_key", bot) && !field_is(event, "state_key", player);
}

static enum privacy flaw_in(const json_t *event, const char *bot, const char *player)
{
	const json_t *content = event_content(event);

	if (admits_another(event, bot, player))
		return PRIVACY_SHARED;
	if (event_sets(event, "m.room.join_rules") && !field_is(content, "join_rule", "invite"))
		return PRIVACY_OPEN;
	if (event_sets(event, "m.room.history_visibility") &&
	    field_is(content, "history_visibility", "world_readable"))
		return PRIVACY_OPEN;
	if (event_sets(event, "m.room.tombstone"))
		return PRIVACY_ABANDONED;
	return PRIVACY_OK;
}

enum privacy privacy_of(const json_t *state, const char *bot, const char *player)
{
	bool has_bot = false, has_player = false, knows_player = false;

	for (size_t i = 0; i < json_array_size(state); i++) {
		const json_t *event = json_array_get(state, i);
		enum privacy flaw = flaw_in(event, bot, player);

		if (flaw != PRIVACY_OK)
			return flaw;
		has_bot |= g_strcmp0(event_member(event), bot) == 0 && event_admits(event);
		has_player |= g_strcmp0(event_member(event), player) == 0 && event_admits(event);
		knows_player |= g_strcmp0(event_member(event), player) == 0;
	}
	if (has_bot && !knows_player)
		return PRIVACY_UNINVITED;
	return has_bot && has_player ? PRIVACY_OK : PRIVACY_ABANDONED;
}
