/* engine/players/draft.h: where the starting pieces go. */
#pragma once

#include "engine/players/mind.h"

/* The mind's seat owes a starting piece. The move has no rule if there is no place for it. */
struct move draft_best(const struct mind *mind);
struct move draft_even(const struct mind *mind);

static inline bool is_draft_duty(const struct duty *duty)
{
	return duty == &duty_draft_settle || duty == &duty_draft_road;
}
