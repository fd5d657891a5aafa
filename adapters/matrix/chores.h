/*
 * adapters/matrix/chores.h: does the account's chores, side by side and with retries.
 *
 *     join         the room, through the server of `user`
 *     leave        the room, or decline its invitation
 *     mark_direct  list the private rooms in the account's m.direct
 *     replace      set up an unencrypted room for `user` in place of this one
 */
#pragma once

#include "adapters/matrix/client.h"

/* Begins those that are not yet under way. */
void chores_begin(struct matrix *matrix);
