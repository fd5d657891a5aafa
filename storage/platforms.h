/* storage/platforms.h: what is kept for a whole platform: lines heard, notes and users' wishes. */
#pragma once

#include <stdint.h>

#include "storage/store.h"

bool store_was_heard(struct store *s, const char *platform, const char *id);
void store_mark_heard(struct store *s, const char *platform, const char *id, int64_t now);
void store_forget_heard_before(struct store *s, int64_t time);

/* A NULL `value` forgets the note. The caller frees what store_note() returns. */
void store_set_note(struct store *s, const char *platform, const char *key, const char *value);
char *store_note(struct store *s, const char *platform, const char *key);

/* A NULL `value` forgets the preference. The caller frees what store_preference() returns. */
void store_set_preference(struct store *s, const char *platform, const char *user, const char *name,
                          const char *value);
char *store_preference(struct store *s, const char *platform, const char *user, const char *name);
bool store_autoroll(struct store *s, const char *platform, const char *user);
