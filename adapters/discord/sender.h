/*
 * adapters/discord/sender.h: sends each post to the place where its readers will see it.
 * A public post is a message in its channel. A private one answers the interaction that caused it,
 * or else is a direct message, or else, if those are closed, answers its owner's latest
 * interaction.
 */
#pragma once

#include "adapters/discord/bot.h"

struct sender *sender_new(struct bot *bot);
/* Fails the posts under way as unsure. The bot's requests must have been halted. */
void sender_free(struct sender *sender);
/* As `send` in struct adapter_ops. */
void sender_send(struct sender *sender, const struct envelope *envelope, const struct post *post,
                 sent_fn *sent, void *arg);
