#include "engine/games/list.h"

#include "engine/games/armed/armed.h"
#include "engine/games/classic/classic.h"
#include "engine/games/inca/inca.h"
#include "engine/games/knights/knights.h"
#include "engine/games/seafarers/seafarers.h"

const struct ruleset *const rulesets[] = {
	&ruleset_classic, &ruleset_inca, &ruleset_armed, &ruleset_seafarers, &ruleset_knights, NULL,
};
