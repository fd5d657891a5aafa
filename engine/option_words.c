#include "engine/option_words.h"

#include <ctype.h>

static const char *const words_for_on[] = { "on", "yes", "true", "1", "enabled", NULL };
static const char *const words_for_off[] = { "off", "no", "false", "0", "disabled", "none", NULL };

bool same_option_word(const char *typed, const char *word)
{
	for (; *typed && *word; typed++, word++) {
		int letter = *typed == '_' || *typed == ' ' ? '-' : tolower((unsigned char)*typed);

		if (letter != *word)
			return false;
	}
	return *typed == *word;
}

int find_option_word(const char *typed, const char *const *words)
{
	for (int i = 0; words[i]; i++) {
		if (same_option_word(typed, words[i]))
			return i;
	}
	return -1;
}

bool means_on(const char *typed)
{
	return find_option_word(typed, words_for_on) >= 0;
}

bool means_off(const char *typed)
{
	return find_option_word(typed, words_for_off) >= 0;
}
