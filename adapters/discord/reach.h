/*
 * adapters/discord/reach.h: tells the daemon when the bot loses or regains a channel that it plays
 * in, so that a table waits rather than times out, and no post is tried in vain.
 */
#pragma once

#include "adapters/discord/bot.h"

struct reach *reach_new(struct bot *bot);
void reach_free(struct reach *reach);

/* The bot is in use in `channel`. */
void reach_watch(struct reach *reach, snowflake channel);
/* The daemon is sending a post there, so it does not hold the channel to be paused. */
void reach_trying(struct reach *reach, snowflake channel);
/* That post was refused, and its outcome makes the daemon pause the channel. */
void reach_refused(struct reach *reach, snowflake channel);
/* A `place` is a channel with its threads, or a whole guild. This one is gone. */
void reach_lost(struct reach *reach, snowflake place);
/* Permissions there may have changed. */
void reach_review(struct reach *reach, snowflake place);
