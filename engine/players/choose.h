/* engine/players/choose.h: the shared computer player, for a rule set's judgement to call on. */
#pragma once

#include "engine/players/mind.h"

/* Meets the duties of engine/vocabulary.h, and any other that a known move meets. */
void choose_by_search(const struct mind *mind, struct advice *out);
