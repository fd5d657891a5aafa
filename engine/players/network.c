#include "engine/players/network.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Lists the values that are not 0, which are far fewer than all, and returns how many they are. */
static inline int find_used(const float values[], int count, uint8_t out[])
{
	int found = 0;

	for (int i = 0; i < count; i++) {
		out[found] = i;
		found += values[i] != 0;
	}
	return found;
}

/* The sums are local and the loops unrolled, so that the compiler keeps them in registers. */
float network_score(const struct network *network, const float inputs[NETWORK_INPUTS],
                    struct activations *out)
{
	float first[NETWORK_FIRST], second[NETWORK_SECOND], score = 0;
	uint8_t used[NETWORK_INPUTS];
	int count = find_used(inputs, NETWORK_INPUTS, used);

	memcpy(first, network->first_bias, sizeof first);
	for (int i = 0; i < count; i++) {
		score += network->direct[used[i]] * inputs[used[i]];
#pragma GCC unroll 24
		for (int to = 0; to < NETWORK_FIRST; to++)
			first[to] += network->first[used[i]][to] * inputs[used[i]];
	}
	for (int i = 0; i < NETWORK_FIRST; i++)
		out->first[i] = first[i] > 0 ? first[i] : 0;

	count = find_used(out->first, NETWORK_FIRST, used);
	memcpy(second, network->second_bias, sizeof second);
	for (int i = 0; i < count; i++) {
#pragma GCC unroll 8
		for (int to = 0; to < NETWORK_SECOND; to++)
			second[to] += network->second[used[i]][to] * out->first[used[i]];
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
