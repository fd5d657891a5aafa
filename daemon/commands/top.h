/* daemon/commands/top.h: a ladder's scores in words. */
#pragma once

#include "daemon/play/ladder.h"

/* A line for the sender, by the sentence `key`. `rules` names the board's rule set, or is empty. */
void tell_rating(struct context *ctx, const char *key, const struct score *score, int place,
                 const char *rules);
/* The best among people and with computers. Returns how many there are. */
int tell_best(struct context *ctx, struct scoreboard board);
/* Makes `board` that of the rule set that `args` names, if any. False once it has refused. */
bool read_board_rules(struct context *ctx, const char *args, struct scoreboard *board);
