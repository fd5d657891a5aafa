/*
 * adapters/matrix/replacement.h: sets up an unencrypted room in place of one that the bot cannot
 * read, because its encryption is off.
 */
#pragma once

#include "adapters/matrix/client.h"

/*
 * Makes the room unless an earlier attempt did, makes `user` its admin, moves the old room's game
 * there, and adds the requests that invite the players. `done` runs exactly once, later.
 */
void replacement_set_up(struct matrix *matrix, const char *old_id, const char *user,
                        api_reply_fn *done, void *arg);
