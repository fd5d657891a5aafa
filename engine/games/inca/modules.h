/* engine/games/inca/modules.h: the parts from which inca.c puts the rule set together. */
#pragma once

#include "engine/games/inca/inca.h"
#include "engine/rules/modules.h"

extern const struct rule_module module_tribes; /* I10 and I14 to I20 */
extern const struct rule_module module_award_powers; /* I9, I11, I13 */
extern const struct rule_module module_priests; /* I21 */

void inca_deal(struct setup *setup, struct chance *chance);
const struct starting_place *inca_starting_places(const struct game *g, int seat);
bool inca_is_land(const struct board *b, hex_id hex);
bool inca_has_edge(const struct board *b, hex_id one, hex_id other);
