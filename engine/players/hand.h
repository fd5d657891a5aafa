/* engine/players/hand.h: what cards in the hand are worth, by what they bring within reach. */
#pragma once

#include "engine/players/survey.h"

/* What `hand` would be worth to `seat`, whose outlook is given. The hand limit is left aside. */
float hand_worth(const struct mind *mind, const struct game *g, int seat,
                 const struct outlook *outlook, const struct cards *hand);
/* What `seat` must expect to lose to a 7 by ending a turn with `size` cards. */
float hand_risk(const struct mind *mind, const struct game *g, int seat, int size);
/* The discard that the mind's seat owes, chosen to leave it the best hand. */
struct move hand_discard(const struct mind *mind);
