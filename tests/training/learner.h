/* tests/training/learner.h: fits a network to samples, by Adam on the cross-entropy. */
#pragma once

#include "tests/training/experience.h"

enum { WEIGHTS = sizeof(struct network) / sizeof(float) };

union weights_of_network {
	struct network named;
	float all[WEIGHTS];
};

struct learner {
	_Alignas(64) union weights_of_network network, gradient; /* for the widest vectors */
	float mean[WEIGHTS], square[WEIGHTS]; /* of recent gradients */
	int steps;
};

/* The new network judges much as the other levels do. */
void learner_init(struct learner *learner, struct chance *chance);
/* Adds the sample to the gradient, and returns the squared error of its chances. */
float learner_see(struct learner *learner, const struct sample *sample);
/* Moves the weights by the gradient, and clears it. */
void learner_step(struct learner *learner, float rate);
