/* engine/players/draft.h: where the starting pieces go. */
#pragma once

#include "engine/players/planner.h"

/* The planner's seat owes a starting piece. The move has no rule if there is no place for it. */
struct move draft_best(const struct planner *planner);
struct move draft_even(const struct planner *planner);

static inline bool is_draft_duty(const struct duty *duty)
{
	return duty == &duty_draft_settle || duty == &duty_draft_road;
}
