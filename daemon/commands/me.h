/* daemon/commands/me.h: the words of `!me`, for completing it. The narrator owns the results. */
#pragma once

#include "daemon/play/preferences.h"

/* What the bot calls the preference, and one of its values. */
const char *preference_word(const struct narrator *n, const struct preference *p);
const char *value_word(const struct narrator *n, const char *value);
