/* base/array.h: small helpers for fixed arrays, for code that does without GLib too. */
#pragma once

#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Where `word` stands among the first `count` of `words`, or -1. */
static inline int word_index(const char *const words[], int count, const char *word)
{
	for (int i = 0; i < count; i++) {
		if (strcmp(words[i], word) == 0)
			return i;
	}
	return -1;
}
