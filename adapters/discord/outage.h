/*
 * adapters/discord/outage.h: decides who waits while a shard is down.
 * At first everyone does, since a game's private messages may come by another shard than its
 * channel's, and their order matters. If the shard stays down, only its own servers' tables wait.
 */
#pragma once

#include "adapters/discord/bot.h"
#include "adapters/discord/gateway.h"

/* `gateways` has one for each shard, and is borrowed. */
struct outage *outage_new(struct bot *bot, const GPtrArray *gateways);
void outage_free(struct outage *outage); /* accepts NULL */

/* A gateway's state has changed. */
void outage_note_change(struct outage *outage, const struct gateway_status *status);
/* An event has come from `shard`, and is yet to be handled. */
void outage_note_event(struct outage *outage, int shard);
/* Call it before the gateways are replaced by a different number. */
void outage_forget(struct outage *outage);
