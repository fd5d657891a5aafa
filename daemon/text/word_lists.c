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

/* The space-separated words for a thing. One with no list of its own is called by its name. */
static const char *words_for(const struct ruleset *rules, const char *name)
{
	g_autofree char *key = g_strconcat("names.", name, NULL);
	const char *words = word_list(rules, key);

	return words ? words : name;
}

unsigned match_names(const struct ruleset *rules, const char *word, const char *const names[],
                     int count)
{
	const char *plural_endings = catalogue_find("words.plural_endings");
	unsigned whole = 0, begun = 0;
	size_t typed = strlen(word);

	for (int i = 0; i < count && typed > 0; i++) {
		for (const char *known = words_for(rules, names[i]); *known;) {
			size_t length = strcspn(known, " ");
			bool agrees = strncmp(known, word, MIN(length, typed)) == 0;

			if (agrees && typed < length)
				begun |= 1U << i;
			else if (agrees &&
			         (typed == length || word_among(word + length, plural_endings)))
				whole |= 1U << i;
			known += length + (known[length] == ' ');
		}
	}
	return whole ? whole : begun;
}
