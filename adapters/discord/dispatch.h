/* adapters/discord/dispatch.h: brings each of the gateway's events to the parts that need it. */
#pragma once

#include "adapters/discord/bot.h"

void dispatch_event(struct bot *bot, const char *name, const json_t *data);
