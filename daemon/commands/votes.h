/*
 * daemon/commands/votes.h: nobody can take another's seat or end everyone's game alone. It takes
 * the seat's owner, all the other people at the table, or a moderator.
 */
#pragma once

#include "daemon/play/context.h"

/* Whether the sender has a seat, and plays it in person. */
bool is_playing(const struct context *ctx);
/* Those who must agree to something that concerns `seat`, which may be NO_SEAT. */
unsigned voters(const struct context *ctx, int seat);
/* The open vote for that, which is raised if need be. For VOTE_SUB, the sender is who asks. */
struct vote *propose(struct context *ctx, enum vote_type type, int seat);
/* Adds the sender's aye, and returns whether that carries the vote. */
bool cast_vote(struct context *ctx, struct vote *vote);
/* Says how the vote stands, and returns true so that a command can end with it. */
bool tell_vote(struct context *ctx, const char *key, const struct vote *vote);
