#include "engine/players/strategy.h"

#include <stddef.h>

static const struct strategy *const strategies[] = {
	&strategy_inca,
	&strategy_armed,
	NULL,
};

const struct strategy *strategy_for(const struct ruleset *rules)
{
	static const struct strategy none = { 0 };

	for (int i = 0; strategies[i]; i++) {
		if (strategies[i]->rules == rules)
			return strategies[i];
	}
	return &none;
}
