/* engine/layout.h: the steps from which rule sets deal their boards. */
#pragma once

#include "engine/game.h"

/* Adds rows of hexes, centred on [0,0] or just left of it. Join the board once it has terrains. */
void layout_rows(struct board *b, const int *lengths, int rows);
/* As board_join(), for a board that is known to be sound. */
void layout_join(struct board *b, edge_test *has_edge);
/* Shuffles `terrains` over `hexes`. Both have `count` items. */
void layout_terrains(struct board *b, const hex_id *hexes, const uint8_t *terrains, int count,
                     struct chance *chance);
/* Shuffles `tokens` over `hexes`. Both have `count` items. */
void layout_tokens(struct board *b, const hex_id *hexes, const uint8_t *tokens, int count,
                   struct chance *chance);
/* Whether it has a 6 or an 8. `hex` may be NO_HEX. */
bool layout_is_red(const struct board *b, hex_id hex);
/* Whether a 6 or 8 lies beside another, on a board that has been joined. */
bool layout_reds_touch(const struct board *b);
void layout_harbor(struct board *b, const struct coord beside[2], int kind);
