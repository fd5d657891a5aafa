/*
 * daemon/play/subchannel.h: a table in a channel of its own, such as a thread or a room, which the
 * bot opens for it. That channel has the settings and the scores of the one that it belongs to.
 *
 *	struct context *there = begin_subchannel(ctx, &options);
 *
 *	seat_person(there, user, name);
 *	start_game(there);
 *	open_subchannel(ctx, there, "Round 1, table 2", notice);
 *
 * The table exists at once, and its posts and its turn timer wait until the platform has made the
 * channel. If the platform refuses, the table comes to the parent channel. Where that is busy, a
 * game is shelved there, and a lobby is closed.
 */
#pragma once

#include "daemon/play/context.h"

/* Whether the platform has such channels, and the bot is not known to lack the permission here. */
bool may_open_subchannel(const struct context *ctx);
/* A context at a new lobby with no seats. At least one must be filled. */
struct context *begin_subchannel(struct context *ctx, const struct options *options);
/*
 * The same where the platform opens no channels, but any name is one, as at the console.
 * Nothing is opened or posted for it in the parent channel.
 */
struct context *begin_named_subchannel(struct context *ctx, const char *channel,
                                       const struct options *options);
/* Whether it has never had a table. */
bool is_unused_channel(const struct environment *env, const char *channel);
/*
 * Ends and frees `there`. Its people are added to the new channel. `notice` is copied, and is
 * posted in the parent channel, where the platform adds the way to the new one.
 */
void open_subchannel(struct context *ctx, struct context *there, const char *name,
                     const struct post *notice);
