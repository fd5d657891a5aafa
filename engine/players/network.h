/*
 * engine/players/network.h: a small neural network that turns the description of one seat into its
 * score. A seat's chance of winning grows with e to the power of its score. tests/training/ learns
 * the weights by playing.
 */
#pragma once

enum { NETWORK_INPUTS = 173, NETWORK_FIRST = 96, NETWORK_SECOND = 32 };

/* The members are all floats, and a file of weights lists them in this order. */
struct network {
	float first[NETWORK_INPUTS][NETWORK_FIRST], first_bias[NETWORK_FIRST];
	float second[NETWORK_FIRST][NETWORK_SECOND], second_bias[NETWORK_SECOND];
	float last[NETWORK_SECOND];
	float direct[NETWORK_INPUTS]; /* from the inputs straight to the score */
};

/* What the two hidden layers made of the inputs. */
struct activations {
	float first[NETWORK_FIRST], second[NETWORK_SECOND];
};

float network_score(const struct network *network, const float inputs[NETWORK_INPUTS],
                    struct activations *out);
/* Each seat's chance of winning, by the scores of all `count` seats. */
void chances_from_scores(const float scores[], int count, float out[]);
