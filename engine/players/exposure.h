/* engine/players/exposure.h: how much a seat's income hangs on a few hexes and numbers. */
#pragma once

#include "engine/players/planner.h"

struct exposure {
	float best_hex; /* the most cards a roll that one hex pays it */
	/* If a rival moves the robber to where it is likely to: */
	float blocked; /* the cards a roll that it loses */
	float thefts; /* the chance that it is the victim */

	float paying_rolls; /* the share of the rolls that bring it a card */
	float squares; /* the mean square of its cards from one roll */
};

void find_exposure(const struct planner *planner, const struct game *g,
                   struct exposure out[MAX_SEATS]);
/* How many cards each seat gets when `hex` pays. */
void count_cards_at(const struct game *g, hex_id hex, float out[MAX_SEATS]);
