/* storage/platforms.h: what is kept for a whole platform: ids of lines, notes and preferences. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

/* The platform of the notes that concern the whole database. */
#define NO_PLATFORM ""

bool store_was_heard(struct store *s, const char *platform, const char *id);
void store_mark_heard(struct store *s, const char *platform, const char *id, int64_t now);

/* A NULL `value` forgets the note. The caller frees what store_note() returns. */
void store_set_note(struct store *s, const char *platform, const char *key, const char *value);
char *store_note(struct store *s, const char *platform, const char *key);
/* All the platform's notes, by key. The caller frees the table, which owns its strings. */
GHashTable *store_notes(struct store *s, const char *platform);

/* The operator can have a user's commands ignored, on every platform that has that id. */
bool store_is_ignored(struct store *s, const char *user);
/* Returns whether that is a change. */
bool store_set_ignored(struct store *s, const char *user, bool ignored);
char **store_ignored_users(struct store *s);

/* A NULL `value` forgets the preference. The caller frees what store_preference() returns. */
void store_set_preference(struct store *s, const char *platform, const char *user, const char *name,
                          const char *value);
char *store_preference(struct store *s, const char *platform, const char *user, const char *name);
