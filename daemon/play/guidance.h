/* daemon/play/guidance.h: what someone gets whose words were not understood. */
#pragma once

#include "daemon/play/meaning.h"

/* Adds the two or three things that the sender can do now. It shows nothing of their hand. */
void tell_what_to_do(struct context *ctx, struct post *post);
/* Asks whether a guess was meant, or else says what to do. Returns false, as refuse() does. */
bool refuse_unclear(struct context *ctx, const char *text, const struct meaning *m);
