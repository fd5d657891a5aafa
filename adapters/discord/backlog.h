/* adapters/discord/backlog.h: fetches what was typed at the tables while the bot was away. */
#pragma once

#include "adapters/discord/bot.h"

struct backlog;

/*
 * Reads the channels with a game in the guilds that were `missed`. After a `new_session` it also
 * reads those whose guild is unknown, and the private channels in use. It adds inbound lines to
 * `found` in no order, and then calls `done`, later, on the loop.
 */
struct backlog *backlog_fetch(struct bot *bot, bool new_session, GPtrArray *found, done_fn *done,
                              void *arg);
/* Accepts NULL. Unless it is done, the bot's requests must have been halted. */
void backlog_free(struct backlog *backlog);
