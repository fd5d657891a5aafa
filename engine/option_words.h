/* engine/option_words.h: what the types of option share in reading a typed value. */
#pragma once

#include "engine/option_types.h"

/* Its place among `words`, which end with NULL, or -1. */
int find_option_word(const char *typed, const char *const *words);
bool means_on(const char *typed);
bool means_off(const char *typed);

/* It returns true, so that it can end a `read`. */
static inline bool store_number(void *value, int number)
{
	*(int *)value = number;
	return true;
}
