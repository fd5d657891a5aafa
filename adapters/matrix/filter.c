#include "adapters/matrix/filter.h"

#include <jansson.h>
#include <stdbool.h>

#include "base/array.h"

static const char *const types[] = {
	"m.reaction",
	"m.room.create",
	"m.room.encrypted",
	"m.room.encryption",
	"m.room.history_visibility",
	"m.room.member",
	"m.room.message",
	"m.room.name",
	"m.room.power_levels",
	"m.room.tombstone",
};

/* Members are asked for again, since the bot forgets at a restart which the server has sent. */
static json_t *room_events(void)
{
	json_t *wanted = json_array();

	for (int i = 0; i < COUNT_OF(types); i++)
		json_array_append_new(wanted, json_string(types[i]));
	return json_pack("{so sb sb}", "types", wanted, "lazy_load_members", true,
	                 "include_redundant_members", true);
}

char *filter_for_sync(int events_per_room)
{
	json_auto_t *nothing = json_pack("{s[s]}", "not_types", "*");
	json_t *timeline = room_events();
	json_auto_t *filter =
		json_pack("{sO sO s{sO sO so so}}", "presence", nothing, "account_data", nothing,
	                  "room", "ephemeral", nothing, "account_data", nothing, "state",
	                  room_events(), "timeline", timeline);

	json_object_set_new(timeline, "limit", json_integer(events_per_room));
	return json_dumps(filter, JSON_COMPACT);
}

char *filter_for_messages(void)
{
	json_auto_t *filter = room_events();

	return json_dumps(filter, JSON_COMPACT);
}
