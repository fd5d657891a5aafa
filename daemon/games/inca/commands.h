/* daemon/games/inca/commands.h: the commands that Rise of the Inca adds, and what they share. */
#pragma once

#include "daemon/commands/moves.h"

extern const struct command command_found, command_banish;
extern const struct command command_swap, command_sea;
extern const struct command command_priest, command_sun, command_moon, command_earth,
	command_thunder;

/* Refuses the present command if it is not the time for it, or its award or priest is lacking. */
bool power_is_ready(struct context *ctx);
/* Adds a line for each priest that can still be taken. */
void tell_priests_left(const struct narrator *n, struct post *post, int seat);
