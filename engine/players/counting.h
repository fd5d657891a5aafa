/*
 * engine/players/counting.h: what one seat can tell of the others' hands from the moves that it has
 * seen. Production, prices and trades are public, so only a card that passed in secret is in doubt.
 */
#pragma once

#include "engine/game.h"

/* A new game's is all zeros. */
struct card_count {
	float expected[MAX_SEATS][MAX_KINDS];
	/* Development cards that a seat kept through a turn in which it played none: mostly points.
	 */
	uint8_t unplayed_dev[MAX_SEATS];
};

/* Each seat follows a move, by the game before and after it and the events that it caused. */
void card_counts_follow(struct card_count counts[MAX_SEATS], const struct game *before,
                        const struct game *after, const struct events *events);
