/* daemon/commands/complete.h: ways to finish a command that is being typed. It changes nothing. */
#pragma once

#include "daemon/play/sitting.h"

int complete_command(struct sitting *s, struct completion *out, int most);
