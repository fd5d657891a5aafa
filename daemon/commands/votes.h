/*
 * daemon/commands/votes.h: nobody can take another's seat or end everyone's game alone. It takes
 * the seat's owner, all the other people at the table, or a moderator.
 */
#pragma once

#include "daemon/play/sitting.h"

/* Whether the sender has a seat, and plays it in person. */
bool is_playing(const struct sitting *s);
/* Those who must agree to something that concerns `seat`, which may be NO_SEAT. */
unsigned voters(const struct sitting *s, int seat);
/* The open motion for that, which is raised if need be. For MOTION_SUB, the sender is who asks. */
struct motion *propose(struct sitting *s, enum motion_type type, int seat);
/* Adds the sender's aye, and returns whether that carries the motion. */
bool vote(struct sitting *s, struct motion *motion);
/* Says how the vote stands, and returns true so that a command can end with it. */
bool tell_vote(struct sitting *s, const char *key, const struct motion *motion);
