/*
 * base/intern.h: constants that are worked out at run time, kept once, and shared by all threads.
 * They are never freed, so whatever points to one can be copied freely. Their total size is
 * limited.
 */
#pragma once

#include <stddef.h>

enum { INTERN_MAX_BYTES = 16 << 20 };

/* The value that is kept under the bytes of `key`, or NULL. */
const void *intern_find(const void *key, size_t key_size);
/* Keeps a copy of `value`, unless the key has one already, and returns it. NULL if there is no
 * room. */
const void *intern_add(const void *key, size_t key_size, const void *value, size_t size);
