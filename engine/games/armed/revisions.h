/* engine/games/armed/revisions.h: what the revisions of the rules differ in (docs/armed.md). */
#pragma once

#include "engine/game.h"

enum { NEWEST_REVISION = 2 };

struct revision {
	bool hides_island_tokens; /* A5: until the homelands are revealed */
	bool starts_with_ships; /* A6 */
	uint8_t recruit_strength; /* A12 */
	bool soldier_before_roll; /* A12 */
	bool escorted_air_stays; /* A25: the defender's, beside its own land or sea units */
	bool air_captures; /* A26 */
	int army_award_minimum; /* A30: the fewest units that can hold the award */
};

const struct revision *revision_of(const struct game *g);
