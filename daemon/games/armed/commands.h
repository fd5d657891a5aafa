/* daemon/games/armed/commands.h: the commands of Armed Settlers, and what they share. */
#pragma once

#include "daemon/commands/moves.h"
#include "engine/games/armed/battle.h"

extern const struct command command_arrange;
extern const struct command command_recruit, command_reinforce, command_soldier;
extern const struct command command_march, command_attack, command_capture;
extern const struct command command_fire, command_hold, command_retreat, command_hits;
extern const struct command command_orders, command_units, command_odds;

/* The game as everybody knows it. */
static inline const struct game *known_game(const struct context *ctx)
{
	return &ctx->narrator.view->known;
}

/* Whose units a question is about: the sender's, or for an onlooker those of the seat on turn. */
static inline int asking_seat(const struct context *ctx)
{
	return ctx->seat != NO_SEAT ? ctx->seat : known_game(ctx)->turn;
}

/* orders.c: a decision of battle that has one answer, or that standing orders give. */
bool decide_by_orders(const struct view *view, int orders, struct move *out);
/* odds.c: lists each attack that `seat` could make, at `hex` or with NO_HEX anywhere. */
void offer_attacks(struct context *ctx, struct post *post, int seat, hex_id hex);
