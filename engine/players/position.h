/* engine/players/position.h: a game that a computer player imagines, and how good it looks. */
#pragma once

#include "engine/players/board_value.h"

struct position {
	struct game game; /* whole, with the hidden cards guessed */
	struct board_value board_value;
};

/* One guess at the game behind the planner's view. */
void position_imagine(const struct planner *planner, struct position *out);
/* What `from` becomes by an allowed decision. `luck` seeds any theft. */
void position_after(const struct planner *planner, const struct position *from, struct move move,
                    uint64_t luck, struct position *out);
/* The worth of the planner's seat less its rivals', in points. The hand limit is left aside. */
float position_worth(const struct planner *planner, const struct position *position);
