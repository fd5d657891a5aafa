/* daemon/narration/status.h: tells how the players stand, and what one of them holds. */
#pragma once

#include "daemon/narration/game_ui.h"

/* A line for each seat: points, cards and awards, as far as the narrator's view shows them. */
void tell_score(const struct narrator *n, struct post *post, int seat);
void tell_scores(const struct narrator *n, struct post *post);
/* The winner, and where everyone's points came from. */
void tell_result(const struct narrator *n, struct post *post);
/* The hand of the narrator's own seat, and what it would buy. */
void tell_hand(const struct narrator *n, struct post *post);
void tell_costs(const struct narrator *n, struct post *post);
