#include "engine/players/judgement.h"

#include <stddef.h>

static const struct judgement *const judgements[] = {
	&judgement_inca,
	&judgement_armed,
	NULL,
};

const struct judgement *judgement_for(const struct ruleset *rules)
{
	static const struct judgement none = { 0 };

	for (int i = 0; judgements[i]; i++) {
		if (judgements[i]->rules == rules)
			return judgements[i];
	}
	return &none;
}
