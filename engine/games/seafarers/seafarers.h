/*
 * engine/games/seafarers/seafarers.h: Seafarers (docs/seafarers.md). It is classic with the modules
 * of engine/rules/sea.h, and is always played on a map.
 */
#pragma once

#include "engine/games/classic/classic.h"
#include "engine/rules/sea.h"

extern const struct ruleset ruleset_seafarers;
extern const struct strategy strategy_seafarers;
