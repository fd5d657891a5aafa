#include "tests/training/learner.h"

#include <math.h>
#include <string.h>

#include "engine/players/description.h"

static const float MEAN_KEPT = 0.9F, SQUARE_KEPT = 0.999F, WEIGHT_DECAY = 0.02F;

static float random_weight(struct chance *chance, int inputs)
{
	return ((int)chance->below(chance, 2001) - 1000) / 1000.0F * sqrtf(3.0F / inputs);
}

void learner_init(struct learner *learner, struct chance *chance)
{
	struct network *network = &learner->network.named;

	memset(learner, 0, sizeof *learner);
	for (int middle = 0; middle < NETWORK_FIRST; middle++) {
		for (int from = 0; from < NETWORK_INPUTS; from++)
			network->first[from][middle] = random_weight(chance, NETWORK_INPUTS);
		for (int to = 0; to < NETWORK_SECOND; to++)
			network->second[middle][to] = random_weight(chance, NETWORK_FIRST);
	}
	network->direct[INPUT_WORTH] = 1;
}

/* `error` is how much the loss grows with the score that these inputs got. */
static void propagate_back(struct learner *learner, const float inputs[NETWORK_INPUTS],
                           const struct activations *active, float error)
{
	const struct network *network = &learner->network.named;
	struct network *gradient = &learner->gradient.named;
	float first[NETWORK_FIRST] = { 0 }, second[NETWORK_SECOND];

	for (int to = 0; to < NETWORK_SECOND; to++) {
		gradient->last[to] += error * active->second[to];
		second[to] = active->second[to] > 0 ? error * network->last[to] : 0;
		gradient->second_bias[to] += second[to];
	}
	for (int from = 0; from < NETWORK_FIRST; from++) {
		float value = active->first[from];

		if (value == 0)
			continue;
		for (int to = 0; to < NETWORK_SECOND; to++)
			gradient->second[from][to] += value * second[to];
		for (int to = 0; to < NETWORK_SECOND; to++)
			first[from] += network->second[from][to] * second[to];
		gradient->first_bias[from] += first[from];
	}
	for (int from = 0; from < NETWORK_INPUTS; from++) {
		float value = inputs[from];

		if (value == 0)
			continue;
		gradient->direct[from] += error * value;
#pragma GCC unroll 24
		for (int to = 0; to < NETWORK_FIRST; to++)
			gradient->first[from][to] += value * first[to];
	}
}

float learner_see(struct learner *learner, const struct sample *sample)
{
	struct activations active[MAX_SEATS];
	float scores[MAX_SEATS] = { 0 }, chances[MAX_SEATS], squares = 0;

	for (int seat = 0; seat < sample->seats; seat++)
		scores[seat] =
			network_score(&learner->network.named, sample->inputs[seat], &active[seat]);
	chances_from_scores(scores, sample->seats, chances);
	for (int seat = 0; seat < sample->seats; seat++) {
		float error = chances[seat] - sample->targets[seat];

		propagate_back(learner, sample->inputs[seat], &active[seat], error);
		squares += error * error;
	}
	return squares;
}

void learner_step(struct learner *learner, float rate)
{
	const float tiny = 1e-12F; /* it also keeps the averages from becoming slow denormals */
	float warmed = sqrtf(1 - powf(SQUARE_KEPT, ++learner->steps));

	for (int i = 0; i < WEIGHTS; i++) {
		float gradient = learner->gradient.all[i] + tiny,
		      *weight = &learner->network.all[i];

		learner->mean[i] += (1 - MEAN_KEPT) * (gradient - learner->mean[i]);
		learner->square[i] +=
			(1 - SQUARE_KEPT) * (gradient * gradient - learner->square[i]);
		*weight -= rate * (warmed * learner->mean[i] / (sqrtf(learner->square[i]) + 1e-5F) +
		                   WEIGHT_DECAY * *weight);
		learner->gradient.all[i] = 0;
	}
}
