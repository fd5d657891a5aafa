/*
 * adapters/matrix/table_rooms.h: a room for one table, which belongs to a parent room.
 * It is encrypted, and its players are invited. The parent's members may come in by the link that
 * is posted there, and the parent's moderators are its moderators.
 */
#pragma once

#include "adapters/matrix/client.h"

/* As `open_channel` in struct adapter_ops. */
void table_room_open(struct matrix *matrix, const struct channel_request *request, sent_fn *sent,
                     void *arg);
