/* daemon/commands/rules.h: `!rules`, which explains the game as it is played at this table. */
#pragma once

#include "daemon/play/sitting.h"

/* Ends with NULL. The caller frees it with g_strfreev(). */
char **rule_topics(const struct voice *v);
/* Explains the topic or option that `text` names. Returns false, and says nothing, for neither. */
bool tell_rule(struct sitting *s, const char *text);
