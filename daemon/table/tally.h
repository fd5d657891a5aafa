/*
 * daemon/table/tally.h: a game's rolls, and how many cards each seat has got and lost in which way.
 * It counts from the board, public events and the sizes of hands, so it holds no secret.
 */
#pragma once

#include "daemon/table/replay.h"

struct card_flow {
	int produced; /* by rolls, gold fields included */
	int blocked; /* by the robber */
	int stole, robbed; /* from and by other players, in any way but a trade */
	int discarded;
	int traded; /* given to the bank or to players */
	/* What the seat's places pay, if neither the robber nor the bank keeps anything back. */
	int paid; /* on the numbers that were rolled */
	int due; /* on average over as many rolls, in 36ths of a card */
};

/* It starts zeroed. */
struct tally {
	struct card_flow cards[MAX_SEATS];
	int rolls[13]; /* how often each sum came up */
	bool dice_were_chosen; /* at the last roll */
};

/* As replay_step(), and adds the move to the tally. */
bool tally_step(struct tally *tally, struct replay *r);
int tally_rolls(const struct tally *tally);
double rolls_expected(const struct tally *tally, int sum); /* by the odds */
int cards_expected(const struct card_flow *flow); /* `due` in whole cards */
int cards_of_luck(const struct card_flow *flow); /* how many more than that the dice paid */
