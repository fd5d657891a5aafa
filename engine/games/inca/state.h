/* engine/games/inca/state.h: what Rise of the Inca adds to a game, a move and an event. All is
 * public. */
#pragma once

#include "engine/board.h"
#include "engine/own.h"
#include "engine/seat.h"

enum priest { PRIEST_SUN, PRIEST_MOON, PRIEST_EARTH, PRIEST_SEA, PRIEST_THUNDER, PRIESTS };
enum { NO_PRIEST = -1 };

struct inca_player {
	uint8_t points; /* of all their tribes together */
	bool has_city; /* the present tribe */
	bool under_moon; /* so neither discards nor is robbed */
	int8_t priest; /* held and not yet used, or NO_PRIEST */
};

struct inca_state {
	struct inca_player players[MAX_SEATS];
	bool overgrown[MAX_CORNERS];
	bool priest_taken[PRIESTS];
	bool swapped, banished; /* this turn: the powers of the two awards */
};

struct inca_move {
	int8_t priest;
};

struct inca_facts {
	int8_t priest;
	uint8_t tribe; /* from 1 */
};

/* These take a pointer to a game, a move or facts, and point to this game's part of it. */
#define inca_state(g) OWN_STATE(struct inca_state, g)
#define inca_move(m) OWN_MOVE(struct inca_move, m)
#define inca_facts(f) OWN_FACTS(struct inca_facts, f)
#define with_inca_facts(...) .own = OWN_FACTS_OF(struct inca_facts, __VA_ARGS__)
