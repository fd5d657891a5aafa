/*
 * daemon/text/word_lists.h: looks typed words up in the catalogue's lists. A list is a sentence of
 * words with spaces between them, and a game may have its own version of it.
 */
#pragma once

#include "daemon/text/tokens.h"
#include "engine/ruleset.h"

/* The list `key`, such as "words.articles", or NULL. */
const char *word_list(const struct ruleset *rules, const char *key);
bool is_listed(const struct ruleset *rules, const char *word, const char *key);
/* Moves `*text` past the next word, if the list has it. */
bool skip_listed(const struct ruleset *rules, const char **text, const char *key);

/*
 * A bit for each of the `count` things that `word` could mean, where the list "names.NAME" has the
 * words for each. A whole word or its plural beats a beginning.
 */
unsigned match_names(const struct ruleset *rules, const char *word, const char *const names[],
                     int count);
