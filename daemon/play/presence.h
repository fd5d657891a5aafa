/* daemon/play/presence.h: what a table learns from a command, beyond what the command asks for. */
#pragma once

#include "daemon/play/context.h"

/* Before the line's commands: the sender's name, and that they and their channel are there. */
void note_presence(struct context *ctx);
/* After a command of theirs that has changed the lobby or the game. */
void note_change(struct context *ctx);
