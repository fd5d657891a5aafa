/* adapters/discord/discord.h: the adapter for Discord. bot.h shows how its parts fit together. */
#pragma once

#include "adapters/adapter.h"

extern const struct adapter_ops discord_adapter;
