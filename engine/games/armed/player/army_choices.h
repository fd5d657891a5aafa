/* engine/games/armed/player/army_choices.h: a computer player's decisions about its units. */
#pragma once

#include "engine/games/armed/player/unit_layout.h"

/* These two return false if nothing is worth doing. */
bool choose_operation(struct war_map *map, struct advice *out);
bool choose_recruiting(struct war_map *map,
                       struct advice *out); /* with gold, or a soldier just played */

/* For a battle that waits: a second unit, or the attack. */
void choose_for_waiting_battle(struct war_map *map, struct advice *out);
/* For whatever a battle asks. */
void choose_in_battle(struct war_map *map, struct advice *out);
