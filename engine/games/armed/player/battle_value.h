/*
 * engine/games/armed/player/battle_value.h: what a battle is worth if each unit retreats whenever
 * that serves its side. Targets and hits go by standing orders. Worth is in points.
 */
#pragma once

#include "engine/games/armed/fight.h"

extern const float UNIT_WORTH, STEP_WORTH; /* beside the point that a captured unit scores */

/* What a battle comes to for the attacker, on average. */
struct battle_value {
	float gain; /* in units and strength */
	float takes; /* the chance of being left in the hex */
};

/* `trapped` has a bit for each fighter that has nowhere to retreat to. */
struct battle_value battle_value_with_retreats(const struct fight *f, unsigned trapped);
/* The same if nobody retreats by choice, and everybody who must can. */
struct battle_value battle_value_without_retreats(const struct fight *f);
/* Whether the fighter `index`, which has the slot in `round`, does better to retreat. */
bool retreat_is_better(const struct fight *f, unsigned trapped, int round, int index);
