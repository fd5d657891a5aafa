/*
 * daemon/play/voting.h: counts a table's votes, and carries out those that pass. A vote needs a yes
 * from every person who is playing, apart from the one whose seat it is about.
 */
#pragma once

#include "daemon/play/context.h"

/* Whether the sender has a seat, and plays it. */
bool is_playing(const struct context *ctx);
/* A bit for each seat that votes on a matter about `seat`, which may be NO_SEAT. */
unsigned voters(const struct table *t, int seat);
/* One player and a friend of theirs are not enough to unseat someone who is still playing. */
bool voters_may_give_away(const struct table *t, int seat);
/* Whether the sender's yes or no would count. */
bool has_a_say(const struct context *ctx, const struct vote *vote);

/* The open vote of that type on that seat, which is opened if there is none. */
struct vote *propose(struct context *ctx, enum vote_type type, int seat);
/* The same for what the sender, who is not playing, asks for themselves. */
struct vote *propose_as_newcomer(struct context *ctx, enum vote_type type, int seat);
/*
 * Counts the sender's yes, and carries the vote out or says what it still takes. A moderator's yes
 * is enough by itself. Returns false once it has refused.
 */
bool vote_yes(struct context *ctx, struct vote *vote);
void vote_no(struct context *ctx, struct vote *vote);
/*
 * The command that `text` stands for: `!yes` and `!no` answer a vote where the sender has a say in
 * one. If an offer is open to them too, it is the command that asks which they mean.
 */
const char *as_answer_to_vote(const struct context *ctx, const char *text);
/* Carries out each vote that nobody holds up any more, as when its last opponent has left. */
void recount_votes(struct context *ctx);
