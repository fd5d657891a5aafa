/*
 * adapters/discord/interactions.h: slash commands and presses, from their acknowledgement until
 * their token expires. Meanwhile the token can carry answers that only the sender sees.
 * An interaction is known by its id, which is also that of its line.
 */
#pragma once

#include "adapters/discord/bot.h"
#include "adapters/discord/inbound.h"
#include "adapters/discord/rest.h"

struct interactions *interactions_new(struct bot *bot);
/* The bot's requests must have been halted. */
void interactions_free(struct interactions *all);

/* Takes over `inbound`. It opens a form, or else is acknowledged at once and goes to the inbox. */
void interactions_receive(struct interactions *all, struct inbound *inbound);
/* Nothing more will come for `id`, so it stops "thinking". */
void interactions_settle(struct interactions *all, snowflake id);

/* Whether its token has, by the time in its id. It may be from before a restart. */
bool interaction_has_expired(snowflake id);
/* Whether `id` is an interaction of `user` that can still be answered. */
bool interactions_can_answer(struct interactions *all, snowflake id, snowflake user);
/* Their latest such interaction, or 0. */
snowflake interactions_latest(struct interactions *all, snowflake user);
/* Shows `post` to the sender of `id` alone. The caller passes the reply on to the next function. */
void interactions_answer(struct interactions *all, snowflake id, const struct post *post,
                         rest_reply_fn *replied, void *arg);
/*
 * Returns false if `reply` shows that `id` can no longer be answered. If the answer has arrived,
 * `*message` becomes its id, which the caller frees.
 */
bool interactions_answered(struct interactions *all, snowflake id, const struct rest_reply *reply,
                           char **message);
/* Tells the sender of `id`, if it can be answered, that the bot cannot post in its channel. */
void interactions_say_cannot_post(struct interactions *all, snowflake id);
