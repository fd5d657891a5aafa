/*
 * adapters/matrix/new_room.h: creates a room for games, and gives users their power levels there.
 * A creation that failed may have made the room all the same. So the room carries a mark, by which
 * the next attempt finds it, also after a restart. Nobody is invited here.
 */
#pragma once

#include "adapters/matrix/client.h"

struct new_room {
	const char *mark_field, *mark; /* for the content of its creation event */
	json_t *wish; /* the body for /createRoom, which must name the room; taken over */
	json_t *levels; /* by user id; taken over */
};

/* `room` is NULL unless the reply's outcome is API_OK. */
typedef void new_room_fn(void *arg, struct room *room, const struct api_reply *reply);

/* `done` runs exactly once, perhaps at once. */
void new_room_set_up(struct matrix *matrix, const struct new_room *new_room, new_room_fn *done,
                     void *arg);
