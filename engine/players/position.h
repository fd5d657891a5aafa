/* engine/players/position.h: a game that a computer player imagines, and how good it looks. */
#pragma once

#include "engine/players/board_value.h"

struct position {
	struct game game; /* whole, with the hidden cards guessed */
	struct board_value board_value;
	uint8_t face_down[DEV_CARDS]; /* the cards that stand for those bought in imagination */
};

/* One guess at the game behind the planner's view. */
void position_imagine(const struct planner *planner, struct position *out);
/* What `from` becomes by an allowed decision. `luck` seeds any theft. */
void position_after(const struct planner *planner, const struct position *from, struct move move,
                    uint64_t luck, struct position *out);
/* The same for a move that has its chance already. */
void position_after_outcome(const struct planner *planner, const struct position *from,
                            const struct move *move, struct position *out);
/*
 * The worth of the planner's seat less its rivals', in points, with the hand limit left aside.
 * After the draft, an expert gives position_log_odds() instead, which allows for that limit.
 */
float position_worth(const struct planner *planner, const struct position *position);
/* These add to each seat's worth what the robber costs it, and its hope or risk of the awards. */
void weigh_robber(const struct planner *planner, const struct game *g, float worths[]);
void weigh_awards(const struct planner *planner, const struct game *g, float worths[]);
