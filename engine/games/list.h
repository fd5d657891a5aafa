/* engine/games/list.h: the games that the program can play. */
#pragma once

#include "engine/ruleset.h"

/*
 * Ends with NULL. The first is the default, which saved games do not name, so it must stay first.
 * A game may use those that stand before it.
 */
extern const struct ruleset *const rulesets[];
