/*
 * engine/games/armed/state.h: what Armed Settlers adds to a game, a move and an event.
 * All of it is public, but for a homeland that has been arranged and not yet revealed.
 */
#pragma once

#include "engine/board.h"
#include "engine/own.h"

enum { NORTH, SOUTH, SIDES }; /* the two seats */

/* In the order in which they fire (A20). */
enum unit_type { AIR, BATTLESHIP, ARMOR, INFANTRY, UNIT_TYPES };
/* Each side's nine units, by the names that they have everywhere. T is for tank. */
enum { UNIT_A1, UNIT_A2, UNIT_B1, UNIT_B2, UNIT_T1, UNIT_T2, UNIT_I1, UNIT_I2, UNIT_I3, UNITS };
/* What a unit is to those who fire at it. */
enum target { TARGET_AIR, TARGET_SEA, TARGET_LAND, TARGETS };

enum { NO_UNIT = -1, MAX_STRENGTH = 4, MAX_STACK = 2, HOMELAND_HEXES = 5, ROUNDS = 2 };

struct unit {
	hex_id hex; /* NO_HEX in reserve, and once it is captured */
	uint8_t strength; /* 0 off the map */
	bool moved; /* this turn */
	bool captured;
};

struct tile {
	hex_id hex;
	int8_t terrain;
	uint8_t number;
};

/* A player's set-up (A5, A7). */
struct homeland {
	struct tile tiles[HOMELAND_HEXES];
	hex_id unit_hexes[UNIT_TYPES]; /* where the first unit of each type starts */
};

struct side {
	int gold;
	struct unit units[UNITS];
	struct homeland plan; /* secret; blank before it is handed in and after it is revealed */
};

/* The attacker is the seat on turn. */
struct battle {
	hex_id hex; /* NO_HEX while there is none */
	uint8_t round; /* from 1; after the last, the losers leave */
	int8_t seat, unit; /* whose slot it is, or who has to leave */
	int8_t target; /* of the hits that wait to be spread */
	uint8_t hits;
};

struct armed_state {
	struct side sides[SIDES];
	struct battle battle;
};

/* A union, since there is little room in a move. */
struct armed_move {
	union {
		struct homeland homeland;
		struct {
			int8_t unit, type, target;
			int8_t capture_choice; /* enum capture_choice */
			uint8_t dice[MAX_STRENGTH]; /* 0 for those not rolled */
			uint8_t hits[UNITS];
		};
	};
};

struct armed_facts {
	int8_t unit, type, target;
	uint8_t strength;
	hex_id from;
	uint8_t hits_on;
	uint8_t dice[MAX_STRENGTH];
};

/* These take a pointer to a game, a move or facts, and point to this game's part of it. */
#define armed_state(g) OWN_STATE(struct armed_state, g)
#define armed_move(m) OWN_MOVE(struct armed_move, m)
#define armed_facts(f) OWN_FACTS(struct armed_facts, f)
#define with_armed_facts(...) .own = OWN_FACTS_OF(struct armed_facts, __VA_ARGS__)
