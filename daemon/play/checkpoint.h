/*
 * daemon/play/checkpoint.h: undoes a refused command as a whole. A command such as `!knight A bo`
 * makes several moves, of which the last may be refused. The table and the gathered posts are put
 * back from a copy, and the database's rows by a savepoint.
 */
#pragma once

#include "daemon/play/context.h"

struct checkpoint;

/* There is one at a time, and either of the functions below ends it. */
struct checkpoint *checkpoint_new(struct context *ctx);
void checkpoint_keep_changes(struct checkpoint *checkpoint, struct context *ctx);
/* The refusal and its question stay, and so does the mark on a game found to be damaged. */
void checkpoint_undo_changes(struct checkpoint *checkpoint, struct context *ctx);
