/* engine/players/hand.h: what cards in the hand are worth, by what they bring within reach. */
#pragma once

#include "engine/players/board_value.h"

/* What `hand` would be worth to `seat`, whose income and sites are given. The hand limit is left
 * aside. */
float hand_worth(const struct planner *planner, const struct game *g, int seat,
                 const struct seat_value *seat_value, const struct cards *hand);
/* What `seat` must expect to lose to a 7 by ending a turn with `size` cards. */
float hand_risk(const struct planner *planner, const struct game *g, int seat, int size);
/* The discard that the planner's seat owes, chosen to leave it the best hand. */
struct move hand_discard(const struct planner *planner);
/* The resources of the bank, which has `count`, that the planner's seat would like most. */
struct cards hand_wishes(const struct planner *planner, int count);
