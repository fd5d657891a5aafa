/*
 * engine/games/armed/fight.h: the arithmetic of a battle, apart from the map: who fires when and
 * hits on what (A20 to A23), what standing orders choose, and the exact odds.
 */
#pragma once

#include "engine/games/armed/units.h"

enum { MAX_FIGHTERS = SIDES * MAX_STACK, FIGHT_STATES = 5 * 5 * 5 * 5 };

struct fighter {
	int8_t seat, unit;
	uint8_t strength;
};

struct fight {
	int attacker;
	bool at_sea;
	int count;
	struct fighter fighters[MAX_FIGHTERS]; /* in the order in which they fire */
};

/* How a fight ends if both sides follow standing orders, and those who must retreat can. */
struct odds {
	double takes; /* the chance that the attacker is left in the hex */
	double any_lost[SIDES]; /* the chance that a seat loses at least one unit */
	double units_lost[SIDES], strength_lost[SIDES]; /* on average, by seat */
};

/* The highest die that hits; 0 where none does. */
int hits_on(enum unit_type type, bool at_sea, enum target target);
enum target target_class(enum unit_type type, bool at_sea);
/* Within a round, the unit with the lower rank fires first. */
int firing_rank(int attacker, int seat, int unit);

/* Of the units that stand at `hex`. */
struct fight fight_at(const struct game *g, int attacker, hex_id hex);
/* There must be room on its side. */
void fight_add(struct fight *f, struct fighter fighter);
/* The index of a unit that is in the fight. */
int fight_slot(const struct fight *f, int seat, int unit);
/* Of a side's units that are such targets. */
int fight_strength(const struct fight *f, int seat, enum target target);
bool fight_has_side(const struct fight *f, int seat);
bool fight_allows_fire(const struct fight *f, int seat, int unit, enum target target);
/* A25: who has to give up the hex if both sides remain after the last round. */
int fight_loser(const struct fight *f);
/* A25: the next unit that has to leave then. */
struct fighter fight_next_to_leave(const struct fight *f, const struct revision *revision);

/* The target that the unit would wipe out soonest, or TARGETS if it cannot fire. */
enum target orders_target(const struct fight *f, int seat, int unit);
/* Gives each hit to the strongest unit that can take it, and counts it in `taken`, if given. */
void orders_spread(struct fight *f, int seat, enum target target, int hits, uint8_t taken[UNITS]);

/* A digit for each fighter's strength, below FIGHT_STATES. Hits only ever make it smaller. */
int fight_state(const struct fight *f);
/* Returns orders_target(), and if there is one fills in the chance of each number of hits. */
enum target fight_shot(const struct fight *f, struct fighter who, double chances[MAX_STRENGTH + 1]);
/* From the slot of fighter `first` in round `round` on: 1 and 0 for a whole battle. */
struct odds fight_odds(const struct fight *f, int round, int first);
