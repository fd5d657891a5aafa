/* engine/players/position.h: a game that a computer player imagines, and how good it looks. */
#pragma once

#include "engine/players/survey.h"

struct position {
	struct game game; /* whole, with the hidden cards guessed */
	struct survey survey;
};

/* One guess at the game behind the mind's view. */
void position_imagine(const struct mind *mind, struct position *out);
/* What `from` becomes by an allowed decision. `luck` seeds any theft. */
void position_after(const struct mind *mind, const struct position *from, struct move move,
                    uint64_t luck, struct position *out);
/* The worth of the mind's seat less its rivals', in points. The hand limit is left aside. */
float position_worth(const struct mind *mind, const struct position *position);
