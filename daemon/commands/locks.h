/* daemon/commands/locks.h: what a channel's moderators have locked. */
#pragma once

#include "daemon/play/context.h"

/* Adds a line that names those options. Returns false, and adds nothing, if there are none. */
bool tell_locks(const struct context *ctx, struct post *post);
