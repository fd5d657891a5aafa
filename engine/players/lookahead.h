/*
 * engine/players/lookahead.h: looks past the turn. Where a few plans seem about as good, each is
 * played on through the player's next turn in many imagined games, with the same luck for all.
 */
#pragma once

#include "engine/players/search.h"

/* `plans` come best first, with the worth that the planner's network gave them. */
const struct plan *best_after_a_round(const struct planner *planner, const struct plan plans[],
                                      int count);
