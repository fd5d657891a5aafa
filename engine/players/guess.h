/* engine/players/guess.h: fills in what a view hides, in a way that fits all that it shows. */
#pragma once

#include "engine/players/board_value.h"

/*
 * Deals out the cards that are neither in the bank nor in sight. Each tends to go to those who
 * produce its kind, by `board_value`.
 */
void guess_game(const struct view *view, const struct board_value *board_value,
                struct chance *chance, struct game *out);
