/* daemon/commands/tournament.h: the parts of `!tournament`. Each returns false once it has refused.
 */
#pragma once

#include "daemon/play/rounds.h"

typedef bool tournament_fn(struct context *ctx, struct tournament *t, const char *args);

/* tournament_entry.c: who takes part. */
tournament_fn join_tournament, leave_tournament, add_entrant, drop_entrant;
/* The entrant whom `text` fits best, or NULL once it has refused. */
struct entrant *read_entrant(struct context *ctx, const struct tournament *t, const char *text);

/* tournament_rulings.c: what a moderator does about a table. */
tournament_fn start_tables, end_table_early, replay_a_table, correct_score;

/* standings.c */
tournament_fn show_standings;
