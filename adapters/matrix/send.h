/*
 * adapters/matrix/send.h: delivers one post: finds its room, uploads its files, sends its events.
 *
 * Some clients hide captions, so the words go first, in an event of their own. With captions on,
 * they share the picture's, which spares the rate limit.
 *
 * The post's key is the transaction id, which makes a second attempt harmless. Synapse remembers it
 * for a day, though, and for one device only. So the key is in the event as well, and a post that
 * the sync has shown to be in its room is not sent again.
 */
#pragma once

#include "adapters/matrix/client.h"

/* As `send` in struct adapter_ops. */
void send_post(struct matrix *matrix, const struct envelope *envelope, const struct post *post,
               sent_fn *sent, void *arg);
