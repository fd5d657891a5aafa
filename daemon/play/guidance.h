/* daemon/play/guidance.h: what someone gets whose words were not understood. */
#pragma once

#include "daemon/play/meaning.h"

/* The sentence, with {player}, that says what the sender can do. NULL if they are playing. */
const char *advice_outside_play(const struct context *ctx);
/* Asks whether a guess was meant, or else says what to do. Returns false, as refuse() does. */
bool refuse_unclear(struct context *ctx, const char *text, const struct meaning *m);
