/*
 * adapters/discord/inbox.h: hands inbound lines to the daemon, each once and in the order they were
 * made. While a shard is down or a backlog is being fetched, the bot is offline and lines are
 * held, as an earlier one may be yet to come. Then all are sorted and heard, and the bot goes
 * online.
 */
#pragma once

#include "adapters/discord/bot.h"
#include "adapters/discord/inbound.h"

struct inbox *inbox_new(struct bot *bot);
/* The bot's requests must have been halted. */
void inbox_free(struct inbox *inbox);

bool inbox_is_online(const struct inbox *inbox);
/* Takes over `inbound`. */
void inbox_take(struct inbox *inbox, struct inbound *inbound);
/* Keeps the bot offline until the wait ends. It ends with a line to take over, or with NULL. */
void inbox_begin_wait(struct inbox *inbox);
void inbox_end_wait(struct inbox *inbox, struct inbound *inbound);
/* The daemon's ways to finish `inbound`. Returns how many. */
int inbox_complete(struct inbox *inbox, const struct inbound *inbound, struct completion *out,
                   int most);
/* Whether the daemon has a form for `inbound`. */
bool inbox_form(struct inbox *inbox, const struct inbound *inbound, struct form *out);

void inbox_connected(struct inbox *inbox); /* every shard is live, or has been left out */
/* One is not. It was last heard from at `heard_at` on the loop's clock. */
void inbox_disconnected(struct inbox *inbox, uint64_t heard_at);
void inbox_new_session(struct inbox *inbox);
void inbox_guild_returned(struct inbox *inbox);
