/*
 * tests/training/experience.h: plays a game between experts who use the network that is being
 * trained, and makes a sample of each turn: what one seat saw, and the chances that it should have
 * given.
 */
#pragma once

#include "engine/players/selfplay.h"

enum { MAX_SAMPLES_A_GAME = 400, MAX_TRAINING_SEATS = 6 };

struct sample {
	int seats;
	float inputs[MAX_TRAINING_SEATS][NETWORK_INPUTS];
	float targets[MAX_TRAINING_SEATS]; /* they add up to 1, but each may lie outside 0 to 1 */
};

/* Returns the number of samples, which is 0 for a game that did not end in time. */
int gather_experience(const struct network *network, const struct options *options, int players,
                      uint64_t seed, struct sample out[MAX_SAMPLES_A_GAME]);
