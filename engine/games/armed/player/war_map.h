/*
 * engine/games/armed/player/war_map.h: what a computer player holds fixed while it thinks about its
 * units: where they can go, and which pieces and building sites they can threaten. Worth is in
 * points.
 */
#pragma once

#include "engine/games/armed/movement.h"
#include "engine/games/armed/player/battle_value.h"
#include "engine/players/planner.h"

/* A side has 39 pieces and fewer sites. The computer would overlook any beyond the limit. */
enum { MAX_OBJECTIVES = 64, REMEMBERED_FIGHTS = 251 };

/* What sets the levels apart in war. */
struct war_skill {
	float caution; /* how much of what the enemy could do next turn it expects */
	float foresight; /* how much of what it could do itself a turn later it counts on */
	int oversight; /* the percentage of its units that it forgets in a turn */
	bool retreats; /* of its own accord, and expects the enemy to, when it weighs an attack */
};

/* A piece that could be captured, or a corner at which building could be hindered. */
struct objective {
	hex_set hexes;
	float worth;
};

struct objectives {
	int count;
	struct objective items[MAX_OBJECTIVES];
};

struct war_map {
	const struct planner *planner;
	const struct game *game;
	const struct war_skill *war_skill;
	int seat, enemy;
	int first_captor; /* the units before it are air that cannot capture */
	struct movement movement[SIDES][UNIT_TYPES];
	struct objectives pieces[SIDES], sites[SIDES]; /* by their owner */
	float nearness[MAP_HEXES]; /* for being near the enemy's pieces */
	float impatience; /* what any battle is worth, so that a long game comes to an end */

	/* These are filled as they are needed. */
	hex_set reaches[SIDES][UNIT_TYPES][MAP_HEXES];
	struct remembered_fight {
		uint32_t key;
		struct battle_value battle_value;
	} fights[REMEMBERED_FIGHTS];
};

void war_map_init(struct war_map *map, const struct planner *planner);
/* Where a unit at `hex` could be after one move, or by staying. */
hex_set war_map_reach(struct war_map *map, int seat, enum unit_type type, hex_id hex);
/* `trapped` is as for battle_value_with_retreats(). */
struct battle_value war_map_battle_value(struct war_map *map, const struct fight *f,
                                         unsigned trapped);
