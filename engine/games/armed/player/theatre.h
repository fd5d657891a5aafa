/*
 * engine/games/armed/player/theatre.h: what a computer player holds fixed while it thinks about its
 * units: the ways, and the pieces and building sites that are at stake. Worth is in points.
 */
#pragma once

#include "engine/games/armed/player/tactics.h"
#include "engine/games/armed/ways.h"
#include "engine/players/mind.h"

enum { MAX_STAKES = 64, REMEMBERED_FIGHTS = 251 };

/* What sets the levels apart in war. */
struct temper {
	float caution; /* how much of what the enemy could do next turn it expects */
	float foresight; /* how much of what it could do itself a turn later it counts on */
	int oversight; /* the percentage of its units that it forgets in a turn */
	bool retreats; /* of its own accord */
	bool expects_retreats; /* and sees who has none, when it weighs an attack */
};

/* A piece that could be captured, or a corner at which building could be hindered. */
struct stake {
	hex_set hexes;
	float worth;
};

struct stakes {
	int count;
	struct stake items[MAX_STAKES];
};

struct theatre {
	const struct mind *mind;
	const struct game *game;
	const struct temper *temper;
	int seat, enemy;
	struct ways ways[SIDES][UNIT_TYPES];
	struct stakes pieces[SIDES], sites[SIDES]; /* by their owner */
	float lure[MAP_HEXES]; /* for being near the enemy's pieces */
	float boldness; /* what any battle is worth, so that a long game comes to an end */

	/* These are filled as they are needed. */
	hex_set covers[SIDES][UNIT_TYPES][MAP_HEXES];
	struct remembered_fight {
		uint32_t key;
		struct prospect prospect;
	} fights[REMEMBERED_FIGHTS];
};

void theatre_open(struct theatre *t, const struct mind *mind);
/* Where a unit at `hex` could be after one move, or by staying. */
hex_set theatre_cover(struct theatre *t, int seat, enum unit_type type, hex_id hex);
/* `trapped` is as for tactics_prospect(). */
struct prospect theatre_prospect(struct theatre *t, const struct fight *f, unsigned trapped);
