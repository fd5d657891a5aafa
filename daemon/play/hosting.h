/*
 * daemon/play/hosting.h: a hosted table has its seats reserved, and is run by moderators.
 * A reserved seat is not among its owner's tables until they show up, so it costs them nothing.
 */
#pragma once

#include "daemon/play/context.h"

/* Opens a hosted table with no seats in the context's channel. */
void open_hosted_lobby(struct context *ctx, const struct options *options);
void reserve_seat(struct context *ctx, const char *user, const char *name);
/* Takes back its owner's `!join`. */
void unconfirm_seat(struct context *ctx, int seat);
void tell_who_must_confirm(struct context *ctx, struct post *post);
void start_if_all_confirmed(struct context *ctx);
/* Computers stand in for those who have not confirmed, unless nobody has. */
void start_hosted_game(struct context *ctx);

/* Words the refusal and returns false if the table is hosted and the sender is no moderator. */
bool host_allows(struct context *ctx);
