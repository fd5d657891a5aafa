#include "engine/games/armed/revisions.h"

static const struct revision revisions[1 + NEWEST_REVISION] = {
	[1] = {
		.recruit_strength = 1,
		.escorted_air_stays = true,
		.air_captures = true,
	},
	[2] = {
		.hides_island_tokens = true,
		.starts_with_ships = true,
		.recruit_strength = 2,
		.soldier_before_roll = true,
		.army_award_minimum = 6,
	},
};

const struct revision *revision_of(const struct game *g)
{
	return &revisions[g->options.revision];
}
