/* daemon/parse/spelling.h: sees through the slips and decorations of text that is typed in haste.
 */
#pragma once

#include <glib.h>

#include "engine/ruleset.h"

/* The caller frees these copies. */
char *without_emoticons(const char *text);
char *without_doubled_letters(const char *word);
/*
 * Whether it is a word of the list, which may be NULL, but for one slip after the first letter or
 * for letters that are drawn out: "whaet", "sheeeep".
 */
bool is_slip_for_any(const char *typed, const char *list);
/* A bit for each kind of card whose name it is such a slip for. */
unsigned misspelt_kinds(const struct ruleset *rules, const char *typed);
