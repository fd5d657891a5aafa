/* adapters/notes.h: erases a user from the notes that an adapter keeps through its sink. */
#pragma once

#include "adapters/adapter.h"

/* A NULL `value` means that the note is to be deleted. */
typedef void note_changed_fn(void *arg, const char *key, const char *value);

/*
 * Calls `changed` for each of `notes`, a platform's by key, that must change for `user` to be gone
 * from them. Returns how many those are. `ops` is NULL for a platform that has no adapter here.
 */
int notes_erase_user(const struct adapter_ops *ops, GHashTable *notes, const char *user,
                     note_changed_fn *changed, void *arg);
