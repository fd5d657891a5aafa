/* tests/unit/daemon/staging.h: sets up positions from words, as tests/transcripts/README.md lists
 * them. */
#pragma once

#include "tests/unit/daemon/rig.h"

/* Such as "hand ann 2 wood". Returns false if it knows no such direction. */
bool stage(struct rig *rig, const char *channel, const char *direction);
