#include "daemon/text/word_lists.h"

#include <string.h>

#include "daemon/text/catalogue.h"

const char *word_list(const struct ruleset *rules, const char *key)
{
	return catalogue_find_in(rules->name, key);
}

bool is_listed(const struct ruleset *rules, const char *word, const char *key)
{
	return word_among(word, word_list(rules, key));
}

bool skip_listed(const struct ruleset *rules, const char **text, const char *key)
{
	const char *after = *text;

	if (!is_listed(rules, token_next_solid(&after).text, key))
		return false;
	*text = after;
	return true;
}

/* A thing with no list of its own is called by its name. */
static char **words_for(const struct ruleset *rules, const char *name)
{
	g_autofree char *key = g_strconcat("names.", name, NULL);
	const char *words = word_list(rules, key);

	return g_strsplit(words ? words : name, " ", -1);
}

static bool is_plural_of(const char *word, const char *singular)
{
	return g_str_has_prefix(word, singular) &&
	       word_among(word + strlen(singular), catalogue_find("words.plural_endings"));
}

unsigned match_names(const struct ruleset *rules, const char *word, const char *const names[],
                     int count)
{
	unsigned whole = 0, begun = 0;

	for (int i = 0; i < count && *word; i++) {
		g_auto(GStrv) words = words_for(rules, names[i]);

		for (char **known = words; *known; known++) {
			if (g_str_equal(word, *known) || is_plural_of(word, *known))
				whole |= 1U << i;
			else if (g_str_has_prefix(*known, word))
				begun |= 1U << i;
		}
	}
	return whole ? whole : begun;
}
