/* daemon/play/scores.h: enters a finished game in its ladder's scores (docs/organising.md). */
#pragma once

#include "daemon/play/context.h"

/* `winner` is NO_SEAT where every person has resigned. */
void enter_scores(struct context *ctx, int winner);
/* Makes the sender's scores in the channel show their present name. */
void rename_scores(struct context *ctx);
