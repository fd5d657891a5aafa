/*
 * adapters/matrix/upload.h: puts a file in the homeserver's media store.
 * It remembers the latest, so a post that waits out a rate limit does not store its picture twice.
 */
#pragma once

#include "adapters/matrix/client.h"

/*
 * Either `place` is set, or else `failure` is the outcome of the send that needed it. `place` holds
 * the field by which an event points to the file: `url`, or `file` if it is encrypted.
 */
typedef void uploaded_fn(void *arg, json_t *place, const struct send_result *failure);

struct uploads *uploads_new(void);
void uploads_free(struct uploads *uploads);

/*
 * If `encrypt_for` is set, the file is encrypted, and only another attempt with the same text
 * shares its key. `uploaded` runs exactly once, perhaps before this returns.
 */
void upload(struct matrix *matrix, const struct attachment *file, const char *encrypt_for,
            uploaded_fn *uploaded, void *arg);
