/* daemon/commands/rules.h: `!rules`, which explains the game as it is played at this table. */
#pragma once

#include "daemon/play/context.h"

/* Ends with NULL. The caller frees it with g_strfreev(). */
char **rule_topics(const struct narrator *n);
/* Explains the topic or option that `text` names. Returns false, and says nothing, for neither. */
bool tell_rule(struct context *ctx, const char *text);
