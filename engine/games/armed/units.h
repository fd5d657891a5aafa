/* engine/games/armed/units.h: what units are, and where they stand. All of it works on a view. */
#pragma once

#include "engine/games/armed/map.h"
#include "engine/games/armed/revisions.h"

extern const char *const unit_names[UNITS]; /* "A1" */
extern const char *const unit_type_names[UNIT_TYPES];
extern const char *const target_names[TARGETS];

static inline int enemy_of(int seat)
{
	return SIDES - 1 - seat;
}

static inline enum unit_type type_of(int unit)
{
	return unit < UNIT_I1 ? unit / 2 : INFANTRY;
}

static inline int first_unit_of(enum unit_type type)
{
	return 2 * type;
}

static inline bool is_land_type(enum unit_type type)
{
	return type == ARMOR || type == INFANTRY;
}

static inline const struct unit *unit_of(const struct game *g, int seat, int unit)
{
	return &armed_state(g)->sides[seat].units[unit];
}

static inline int gold_of(const struct game *g, int seat)
{
	return armed_state(g)->sides[seat].gold;
}

int units_at(const struct game *g, int seat, hex_id hex);
int army_size(const struct game *g, int seat); /* on the map */
int units_lost(const struct game *g, int seat);
/* The next of that type to be recruited, or NO_UNIT. */
int unit_in_reserve(const struct game *g, int seat, enum unit_type type);

hex_set occupied_hexes(const struct game *g, int seat);
hex_set full_hexes(const struct game *g, int seat); /* A13 */
/* Where both sides stand, so that a battle is being fought or waits to be. */
hex_set contested_hexes(const struct game *g);
/* Occupied and not contested. */
hex_set held_hexes(const struct game *g, int seat);
/* A26: whether such a unit counts towards surrounding a piece. */
bool type_captures(const struct game *g, enum unit_type type);
/* Held by units that do. */
hex_set capturing_hexes(const struct game *g, int seat);
/* Those that touch a building of `seat`. */
hex_set base_hexes(const struct game *g, int seat);
/* Whether a unit may be set down on such a hex (A7, A12). */
bool is_ground_for(const struct board *b, enum unit_type type, hex_id hex);

/* A28: the enemy's hex that keeps `seat` from building at or towards `corner`, or NO_HEX. */
hex_id hindrance_at(const struct game *g, int seat, corner_id corner);
/* A11: what the gold hex pays `seat` when its number comes up. */
int gold_yield(const struct game *g, int seat);
/* A27: what removing such a piece is worth. */
int removal_half_points(const struct game *g, int piece);
/* A29: for the enemy's units that were captured and pieces that were removed. */
int war_half_points(const struct game *g, int seat);
