/*
 * adapters/discord/parcels.h: takes each post by the right road.
 * A public post is a message in its channel. A private one answers the interaction that caused it,
 * or else is a direct message, or else, if those are closed, answers its owner's latest
 * interaction.
 */
#pragma once

#include "adapters/discord/bot.h"

struct parcels *parcels_new(struct bot *bot);
/* Fails the posts under way as unsure. The bot's requests must have been halted. */
void parcels_free(struct parcels *parcels);
/* As `send` in struct adapter_ops. */
void parcels_send(struct parcels *parcels, const struct envelope *envelope, const struct post *post,
                  sent_fn *sent, void *arg);
