/*
 * adapters/discord/shards.h: runs as many gateway sessions as Discord asks for, and starts them no
 * faster than it allows.
 */
#pragma once

#include "adapters/discord/bot.h"

struct shards *shards_new(struct bot *bot);
/* Accepts NULL. The bot's requests must have been halted. */
void shards_free(struct shards *shards);
