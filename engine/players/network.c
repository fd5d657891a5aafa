#include "engine/players/network.h"

#include <math.h>
#include <string.h>

/* The sums are local and the loops unrolled, so that the compiler keeps them in registers. */
float network_score(const struct network *network, const float inputs[NETWORK_INPUTS],
                    struct activations *out)
{
	float first[NETWORK_FIRST], second[NETWORK_SECOND], score = 0;

	memcpy(first, network->first_bias, sizeof first);
	for (int from = 0; from < NETWORK_INPUTS; from++) {
		score += network->direct[from] * inputs[from];
#pragma GCC unroll 12
		for (int to = 0; to < NETWORK_FIRST; to++)
			first[to] += network->first[from][to] * inputs[from];
	}
	for (int i = 0; i < NETWORK_FIRST; i++)
		out->first[i] = first[i] > 0 ? first[i] : 0;

	memcpy(second, network->second_bias, sizeof second);
	for (int from = 0; from < NETWORK_FIRST; from++) {
#pragma GCC unroll 4
		for (int to = 0; to < NETWORK_SECOND; to++)
			second[to] += network->second[from][to] * out->first[from];
	}
	for (int i = 0; i < NETWORK_SECOND; i++)
		out->second[i] = second[i] > 0 ? second[i] : 0;

	for (int i = 0; i < NETWORK_SECOND; i++)
		score += network->last[i] * out->second[i];
	return score;
}

void chances_from_scores(const float scores[], int count, float out[])
{
	float best = -INFINITY, total = 0;

	for (int seat = 0; seat < count; seat++)
		best = scores[seat] > best ? scores[seat] : best;
	for (int seat = 0; seat < count; seat++)
		total += out[seat] = expf(scores[seat] - best);
	for (int seat = 0; seat < count; seat++)
		out[seat] /= total;
}
