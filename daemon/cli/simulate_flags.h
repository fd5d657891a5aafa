/* daemon/cli/simulate_flags.h: the match that the flags of `settlerd simulate` ask for. */
#pragma once

#include "engine/map.h"
#include "engine/players/player.h"

struct match {
	struct options options;
	struct map map; /* without a rule set if the board comes from none */
	int players, games;
	enum level levels[MAX_SEATS]; /* in the order of --bots */
	uint32_t seed;
	bool json;
};

/* Says what is wrong, if anything, and answers --help itself. */
bool match_from_arguments(struct match *out, int argc, char **argv);
