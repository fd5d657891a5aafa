/*
 * adapters/matrix/private_rooms.h: finds the room in which a player may be told a secret, or makes
 * one. It asks the server for the room's state every time, since the sync may lag behind an
 * invitation.
 */
#pragma once

#include "adapters/matrix/client.h"

/* Either `room_id` is set, or else `failure` is the outcome of the send that needed it. */
typedef void private_room_fn(void *arg, const char *room_id, const struct send_result *failure);

struct private_rooms *private_rooms_new(void);
void private_rooms_free(struct private_rooms *rooms);

/* `found` runs exactly once, perhaps before this returns. */
void private_room_find(struct matrix *matrix, const char *user, private_room_fn *found, void *arg);
/* The room will get no more secrets. */
void private_room_give_up(struct matrix *matrix, const char *room_id);
