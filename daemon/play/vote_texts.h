/* daemon/play/vote_texts.h: tells of open votes, and how to answer them. */
#pragma once

#include "daemon/play/context.h"

/* What is to be decided: "abandoning the game". */
struct post *vote_matter(const struct narrator *n, const struct vote *vote);
/*
 * Says the sentence `key` to the channel, with buttons. Its blanks are {player} (the sender),
 * {other} (the seat in question), {whom} (what to type for it), {newcomer}, {time} and {voters}
 * (who is still to agree).
 */
void tell_vote(struct context *ctx, const char *key, const struct vote *vote);
/* After the sender's yes, which was not enough. */
void tell_vote_so_far(struct context *ctx, const struct vote *vote);
/* A line for each open vote. */
void tell_open_votes(struct context *ctx, struct post *post);
