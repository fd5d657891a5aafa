/* engine/games/armed/modules.h: the modules of Armed Settlers, and what they share among
 * themselves. */
#pragma once

#include "engine/games/armed/units.h"
#include "engine/rules/modules.h"

extern const struct rule_module module_homelands; /* A5 to A7 */
extern const struct rule_module module_sites; /* A9, A28 */
extern const struct rule_module module_gold; /* A10, A11 */
extern const struct rule_module module_army; /* A12, A30 */
extern const struct rule_module module_marching; /* A13 to A18 */
extern const struct rule_module module_battles; /* A19 to A25 */
extern const struct rule_module module_captures; /* A26, A27, A29, A31 */

/* army.c */
struct verdict check_on_map(const struct game *g, int seat, int unit);
/* Queues an event about a unit, with its present hex and strength. */
struct event *emit_unit(struct events *out, const struct event_type *type, const struct game *g,
                        int seat, int unit);

static inline struct side *side_of(struct game *g, int seat)
{
	return &armed_state(g)->sides[seat];
}
