/* daemon/play/play.h: makes moves at a sitting's table, records them and tells of them. */
#pragma once

#include "daemon/play/sitting.h"

/* Words the refusal and returns false if the decision `m` is not allowed now. */
bool may_play(struct sitting *s, const struct move *m);
bool play(struct sitting *s, struct move m);
/* Makes the decisions that nobody need be asked for, such as a roll with `!me autoroll on`. */
void play_what_is_automatic(struct sitting *s);
/* What a computer would decide in the sender's place. False if there is nothing to decide. */
bool advise(struct sitting *s, struct advice *out);
