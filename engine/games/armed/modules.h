/* engine/games/armed/modules.h: the modules of Armed Settlers, and what they share among
 * themselves. */
#pragma once

#include "engine/games/armed/units.h"
#include "engine/rules/modules.h"

enum {
	WHEN_ARRANGING = WHEN_OWN,
	WHEN_MUSTERING = WHEN_OWN << 1,
	WHEN_FIRING = WHEN_OWN << 2,
	WHEN_HOLDING = WHEN_OWN << 3,
	WHEN_HIT = WHEN_OWN << 4,
	WHEN_RETREATING = WHEN_OWN << 5,
};

extern const struct rule_module module_homelands; /* A5 to A7 */
extern const struct rule_module module_ships; /* A8 */
extern const struct rule_module module_gold; /* A10, A11 */
extern const struct rule_module module_army; /* A12, A30 */
extern const struct rule_module module_marching; /* A13 to A18 */
extern const struct rule_module module_battles; /* A19 to A25 */
extern const struct rule_module module_captures; /* A26, A27 */

/* sites.c: where the map and the enemy let a piece go (A8, A9, A28). */
struct verdict check_site(const struct game *g, const struct move *m);

/* army.c */
struct verdict check_on_map(const struct game *g, int seat, int unit);
/* Queues an event about a unit, with its present hex and strength. */
struct event *emit_unit(struct events *out, const struct event_type *type, const struct game *g,
                        int seat, int unit);

static inline struct side *side_of(struct game *g, int seat)
{
	return &g->own.armed.sides[seat];
}
