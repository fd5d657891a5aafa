/*
 * adapters/matrix/room_requests.h: makes the account's saved requests to the homeserver, side by
 * side and with retries. These are the kinds:
 *
 *     join         the room, through the server of `user`
 *     invite       `user` to the room
 *     leave        the room, or decline its invitation
 *     mark_direct  list the private rooms in the account's m.direct
 *     notice       see account_add_notice()
 *     replace      set up an unencrypted room for `user` in place of this one
 */
#pragma once

#include "adapters/matrix/client.h"

/* Begins those that are not yet under way. */
void room_requests_start(struct matrix *matrix);
