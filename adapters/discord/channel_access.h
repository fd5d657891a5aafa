/*
 * adapters/discord/channel_access.h: tells the daemon when the bot loses or regains a channel that
 * it plays in, so that a table waits rather than times out, and no post is tried in vain.
 */
#pragma once

#include "adapters/discord/bot.h"

struct channel_access *access_new(struct bot *bot);
void access_free(struct channel_access *access);

/* The bot is in use in `channel`. */
void access_watch(struct channel_access *access, snowflake channel);
/* The daemon is sending a post there, so it does not hold the channel to be paused. */
void access_trying(struct channel_access *access, snowflake channel);
/* That post was refused, and its outcome makes the daemon pause the channel. */
void access_refused(struct channel_access *access, snowflake channel);
/* A `place` is a channel with its threads, or a whole guild. This one is gone. */
void access_lost(struct channel_access *access, snowflake place);
/* The guilds of one shard out of `count` cannot be heard, or can be again. */
void access_shard_changed(struct channel_access *access, int shard, int count, bool heard);
/* Permissions there may have changed. */
void access_review(struct channel_access *access, snowflake place);
/* For a channel that no shard has described. If its guild's shard is down, it is paused. */
bool access_is_heard(struct channel_access *access, snowflake channel, snowflake guild);
