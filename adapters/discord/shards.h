/*
 * adapters/discord/shards.h: runs as many gateway sessions as Discord asks for, and starts them no
 * faster than it allows. It tells the inbox whether all of them are live.
 */
#pragma once

#include "adapters/discord/bot.h"

struct shards *shards_new(struct bot *bot);
/* Accepts NULL. The bot's requests must have been halted. */
void shards_free(struct shards *shards);
