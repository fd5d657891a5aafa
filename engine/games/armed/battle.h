/*
 * engine/games/armed/battle.h: the course of a battle (A19, A20, A25). It runs by itself up to each
 * decision, which it puts on the stack; battle_moves.c has the moves that answer.
 */
#pragma once

#include "engine/games/armed/fight.h"

#define NO_BATTLE ((struct battle){ .hex = NO_HEX, .seat = NO_SEAT, .unit = NO_UNIT })

static inline const struct battle *battle_of(const struct game *g)
{
	return &armed_state(g)->battle;
}

/* Of the battle that is being fought. */
static inline struct fight present_fight(const struct game *g)
{
	return fight_at(g, g->turn, battle_of(g)->hex);
}

/* What standing orders answer to duty_fire, duty_hold or duty_hits. They never retreat. */
struct move battle_ordered_move(const struct game *g, int seat);

void battle_begin(struct game *g, hex_id hex, struct events *out);
/* Begins a battle that waits, if there is one that no further unit could join. */
void battle_begin_if_ready(struct game *g, struct events *out);
/* Goes on from the slot that has just been used. */
void battle_go_on(struct game *g, struct events *out);
/* Takes hits off a side's units. Those left with no strength are captured. */
void battle_take_hits(struct game *g, int seat, const uint8_t hits[UNITS], struct events *out);
/* What is wrong with the battle of a loaded game, or NULL. */
const char *battle_fault(const struct game *g);
