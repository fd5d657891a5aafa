/* engine/players/win_chances.h: how likely each seat is to win, as the rule set's network sees it.
 */
#pragma once

#include "engine/players/position.h"

/*
 * By what the view shows, among players of equal skill. It is meant for the start of a turn, and
 * judges any other moment as if the turn ended there. In the draft, all chances are even.
 */
void win_chances(const struct view *view, float out[MAX_SEATS]);
/* The same for one imagined game, by the planner's network. */
void position_chances(const struct planner *planner, const struct position *position,
                      float out[MAX_SEATS]);
/* The logarithm of the odds that the planner's seat wins. One point changes it by about a half. */
float position_log_odds(const struct planner *planner, const struct position *position);
