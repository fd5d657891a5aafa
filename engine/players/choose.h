/* engine/players/choose.h: the shared computer player, for a rule set's strategy to call on. */
#pragma once

#include "engine/players/planner.h"

/* Meets the duties of engine/rules/common.h, and any other that a known move meets. */
void choose_by_search(const struct planner *planner, struct advice *out);
