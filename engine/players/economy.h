/* engine/players/economy.h: what a player's buildings bring in, and what that is worth. */
#pragma once

#include "engine/players/planner.h"

struct economy {
	float income[MAX_KINDS]; /* cards a roll, the robber aside */
	float exchange[MAX_KINDS]; /* what a card fetches at the bank: 1/4 at 4:1 */
};

/* That of a player with no building. */
struct economy economy_of_nothing(const struct ruleset *rules);
/* Adds a building that yields `cards` from each hex around `corner`, and its harbor. */
void economy_add(const struct planner *planner, struct economy *economy, corner_id corner,
                 int cards);
/* Makes the settlement on `corner`, which has been added, a city. */
void economy_upgrade(const struct planner *planner, struct economy *economy, corner_id corner);
/* In points, for a game that has all its length ahead. */
float economy_worth(const struct planner *planner, const struct economy *economy);
/* How many rolls it takes to come by a card of each kind, by production or by trade. */
void economy_delays(const struct planner *planner, const struct economy *economy,
                    float out[MAX_KINDS]);
