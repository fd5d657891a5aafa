/* engine/players/inca.h: what the computer players know of Rise of the Inca. */
#pragma once

#include "engine/players/judgement.h"

extern const struct judgement judgement_inca;
