/* daemon/narration/board_text.h: the board in sentences, for those who cannot see a picture. */
#pragma once

#include "daemon/game_ui.h"
#include "daemon/picture/picture.h"

/* All that a player needs: hexes with their corners, harbors, the robber and every piece. */
void tell_board(const struct narrator *n, struct post *post);

/* The same for a scene whose picture could not be drawn or sent. The caller frees these. */
struct post *scene_in_words(const struct scene *scene);
char *scene_alt_text(const struct scene *scene);
