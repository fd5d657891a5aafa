/* daemon/play/play.h: makes moves at a context's table, records them and tells of them. */
#pragma once

#include "daemon/play/context.h"

/* Words the refusal and returns false if the decision `m` is not allowed now. */
bool may_play(struct context *ctx, const struct move *m);
bool play(struct context *ctx, struct move m);
/* Plays `!end`, which must be allowed, once computers have asked for their building steps. */
bool play_end(struct context *ctx, int seat);
/* Whether the rules leave `seat` no choice, apart from trades with other players. */
bool has_one_move_only(struct context *ctx, int seat);
/* Makes the decisions that nobody need be asked for, such as a roll with `!me autoroll on`. */
void play_what_is_automatic(struct context *ctx);
/* What a computer would decide in the sender's place. False if there is nothing to decide. */
bool advise(struct context *ctx, struct advice *out);
