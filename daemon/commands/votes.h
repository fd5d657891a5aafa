/*
 * daemon/commands/votes.h: nobody can take another's seat or end everyone's game alone. It takes
 * the seat's owner, all the other people at the table, or a moderator. One vote is open at a time.
 */
#pragma once

#include "daemon/sitting/sitting.h"

/* Whether the sender has a seat, and plays it in person. */
bool is_playing(const struct sitting *s);
/* Those who must agree to something that concerns `seat`, which may be NO_SEAT. */
unsigned voters(const struct sitting *s, int seat);
/* Opens a vote in the place of any other. */
void propose(struct sitting *s, enum motion_type type, int seat);
/* Adds the sender's aye, and returns those who have not yet given theirs. */
unsigned vote(struct sitting *s, enum motion_type type, int seat);
/* Says how the vote stands, and returns true so that a command can end with it. */
bool tell_vote(struct sitting *s, const char *key, unsigned missing);
