/* engine/players/discard.h: which cards a player gives up after a 7. */
#pragma once

#include "engine/players/planner.h"

/* The discard that the planner's seat owes. An expert improves on hand_discard() by its network. */
struct move best_discard(const struct planner *planner);
