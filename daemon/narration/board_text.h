/* daemon/narration/board_text.h: the board in sentences, for those who cannot see a picture. */
#pragma once

#include "daemon/narration/game_ui.h"
#include "daemon/table/scene.h"

/* All that a player needs: hexes with their corners, harbors, the robber and every piece. */
void tell_harbors(const struct narrator *n, struct post *post);
void tell_board(const struct narrator *n, struct post *post);

/* The same for a scene whose picture could not be drawn or sent. The caller frees these. */
struct post *scene_in_words(const struct scene *scene, const struct game_ui *ui);
char *scene_alt_text(const struct scene *scene, const struct game_ui *ui);
