/* engine/players/guess.h: fills in what a view hides, in a way that fits all that it shows. */
#pragma once

#include "engine/players/board_value.h"

/*
 * Deals out the cards that are neither in the bank nor in sight. They go by the planner's count if
 * it has one, and otherwise tend to go to those who produce their kind, by `board_value`. For a
 * network, the development cards of other seats stay unseen.
 */
void guess_game(const struct planner *planner, const struct board_value *board_value,
                struct chance *chance, struct game *out);
