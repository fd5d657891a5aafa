/*
 * adapters/matrix/upload.h: puts a file in the homeserver's media store.
 * It remembers the latest, so a post that waits out a rate limit does not store its picture twice.
 */
#pragma once

#include "adapters/matrix/client.h"

/* Either `uri` is set, or else `failure` is the outcome of the send that needed it. */
typedef void uploaded_fn(void *arg, const char *uri, const struct send_result *failure);

struct uploads *uploads_new(void);
void uploads_free(struct uploads *uploads);

/* `uploaded` runs exactly once, perhaps before this returns. */
void upload(struct matrix *matrix, const struct attachment *file, uploaded_fn *uploaded, void *arg);
