/*
 * engine/own.h: where each rule set registers the members that it adds to a game, a move and the
 * facts of an event. Shared code copies them and never looks inside. All of them start as zero.
 */
#pragma once

#include "engine/inca/state.h"

struct own_state {
	struct inca_state inca;
};

struct own_move {
	struct inca_move inca;
};

struct own_facts {
	struct inca_facts inca;
};
