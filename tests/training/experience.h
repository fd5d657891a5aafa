/*
 * tests/training/experience.h: plays a game with the networks that are being trained, and makes
 * samples of it: what a network would have read, and the chances that it should have given.
 */
#pragma once

#include "engine/players/selfplay.h"

enum { MAX_SAMPLES_A_GAME = 400, MAX_TRAINING_SEATS = 6 };

struct sample {
	int seats;
	float targets[MAX_TRAINING_SEATS]; /* they add up to 1, but each may lie outside 0 to 1 */
	float inputs[MAX_TRAINING_SEATS][NETWORK_INPUTS];
};

struct samples {
	int count;
	struct sample items[MAX_SAMPLES_A_GAME];
};

struct training_game {
	struct options options;
	int players;
	int expert; /* its seat, or NO_SEAT. All others are `hard`. */
	uint64_t seed;
	float lambda;
	const struct network
		*network; /* the expert's, which reads one view at the start of a turn */
	const struct network *judge; /* it sees all cards just after a roll, and is not kept */
};

/* Both stay empty if the game does not end in time. */
void gather_experience(const struct training_game *game, struct samples *for_network,
                       struct samples *for_judge);
