/* adapters/matrix/common/notes.h: the adapter's notes in the daemon's database, as JSON. */
#pragma once

#include "adapters/adapter.h"

/* The caller owns the result, which is NULL if there is no such note. */
json_t *note_read(struct chat_sink *sink, const char *key);
json_t *note_read_array(struct chat_sink *sink, const char *key); /* empty if there is none */
/* A NULL `value` forgets the note. */
void note_write(struct chat_sink *sink, const char *key, const json_t *value);

/* The same for a note about one user, which `settlerd erase` removes. */
json_t *user_note_read(struct chat_sink *sink, const char *kind, const char *user);
json_t *user_note_read_array(struct chat_sink *sink, const char *kind, const char *user);
void user_note_write(struct chat_sink *sink, const char *kind, const char *user,
                     const json_t *value);
