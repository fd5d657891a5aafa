/* daemon/commands/sea.h: the commands of the modules for play at sea. A game lists those it has. */
#pragma once

#include "daemon/commands/moves.h"

extern const struct command command_ship, command_sail, command_pirate, command_gold;
