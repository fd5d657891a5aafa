/* daemon/play/rounds.h: seats a tournament's rounds, and opens and reaches their tables. */
#pragma once

#include "daemon/play/tournament.h"

/* As `options` of struct tournament. The caller frees it. */
char *save_tournament_options(const struct options *options);

/* These two return false once they have refused. */
/* Begins the next round, or the final, and announces it. */
bool begin_next_round(struct context *ctx, struct tournament *t);
/* Gives a table of the present round a new game in a new channel, and forgets its result. */
bool replay_table(struct context *ctx, struct tournament *t, struct tournament_table *table);

/* Runs `visit` at that game's table, if it is still open. What it says goes to that table. */
void visit_table(struct context *ctx, int64_t game, void (*visit)(struct context *, void *arg),
                 void *arg);
