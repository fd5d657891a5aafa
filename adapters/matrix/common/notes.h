/* adapters/matrix/common/notes.h: the adapter's notes in the daemon's database, as JSON. */
#pragma once

#include "adapters/adapter.h"

/* The caller owns the result, which is NULL if there is no such note. */
json_t *note_read(struct chat_sink *sink, const char *key);
void note_write(struct chat_sink *sink, const char *key, const json_t *value);
