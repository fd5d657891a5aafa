/*
 * adapters/matrix/common/event.h: looks into Matrix's JSON, where any part may be missing or of the
 * wrong type. Everything here accepts NULL, and results are borrowed from the JSON.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "adapters/net/json.h"

/* The bot's own fields, in the content of its posts and in the creation of its rooms. */
#define FIELD_KEY "settlerd.key"
#define FIELD_REACTIONS "settlerd.reactions"
#define FIELD_OWNER "settlerd.owner"
#define FIELD_TABLE "settlerd.table"
#define FIELD_REPLACES "settlerd.replaces"

bool field_is(const json_t *object, const char *key, const char *value);

bool is_user_id(const char *text);
bool is_room_id(const char *text);
/* "example.org" for "@ann:example.org". `user` must be a user id. */
const char *server_of(const char *user);

json_t *event_content(const json_t *event);
/* Whether it sets the room's one piece of state of this type. */
bool event_sets(const json_t *event, const char *type);
/* Whose membership it sets, or NULL if it is another kind of event. */
const char *event_member(const json_t *event);
/* Whether a membership event has its user joined, or invited to join. */
bool event_admits(const json_t *event);
/* Whether `user` enters the room by it. A change of name is not an arrival. */
bool event_is_arrival(const json_t *event, const char *user);
