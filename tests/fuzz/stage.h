/* tests/fuzz/stage.h: the whole daemon in memory, with one table, for ann, bo and cy. */
#pragma once

#include "adapters/adapter.h"

enum { STAGE_USERS = 3 };

struct stage;

/* The table starts as `saved` has it, with all three seated; or there is none, if that is NULL. */
struct stage *stage_open(const char *saved);
void stage_close(struct stage *stage);
const struct command_info *stage_commands(const struct stage *stage);
/* Returns once it is settled. */
void stage_say(struct stage *stage, int user, bool privately, const char *text);
/* Plays what `!hint` tells someone. False if it tells nobody anything. */
bool stage_follow_hint(struct stage *stage);
/* Saved tables from all through a game of each rule set. Free them with g_strfreev(). */
char **stage_sample_tables(void);
