/*
 * engine/own.h: where each rule set registers the members that it adds to a game, a move and the
 * facts of an event. Shared code copies them and never looks inside. All of them start as zero.
 */
#pragma once

#include "engine/games/armed/state.h"
#include "engine/games/inca/state.h"

struct own_state {
	struct inca_state inca;
	struct armed_state armed;
};

struct own_move {
	struct inca_move inca;
	struct armed_move armed;
};

struct own_facts {
	struct inca_facts inca;
	struct armed_facts armed;
};
