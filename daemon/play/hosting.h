/*
 * daemon/play/hosting.h: a hosted table has its seats reserved, and is run by moderators.
 * A reserved seat is not among its owner's tables until they show up, so it costs them nothing.
 */
#pragma once

#include "daemon/play/context.h"

void reserve_seat(struct context *ctx, const char *user, const char *name);
/* Takes back its owner's `!join`. */
void unconfirm_seat(struct context *ctx, int seat);
void tell_who_must_confirm(struct context *ctx, struct post *post);
bool has_anyone_confirmed(const struct table *t);
/* In a tournament's lobby, the seat stays where it is, and a computer will play it. */
void forfeit_reserved_seat(struct context *ctx, int seat);
void start_if_all_confirmed(struct context *ctx);
/* Computers stand in for those who have not confirmed, unless nobody has. */
void start_hosted_game(struct context *ctx);

/* Words the refusal and returns false if the table is hosted and the sender is no moderator. */
bool host_allows(struct context *ctx);
/* The same for a tournament's table. */
bool tournament_allows(struct context *ctx);
