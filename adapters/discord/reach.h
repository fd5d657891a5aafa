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
/* A post there was delivered, or was refused. The daemon has been told by its outcome. */
void reach_tried(struct reach *reach, snowflake channel, bool delivered);
/* A `place` is a channel with its threads, or a whole guild. This one is gone. */
void reach_lost(struct reach *reach, snowflake place);
/* Permissions there may have changed. */
void reach_review(struct reach *reach, snowflake place);
