#include "engine/chance.h"

/* SplitMix64. Scaling 32 of its bits favours no number by more than `limit` in four billion. */
static unsigned quick_below(struct chance *chance, unsigned limit)
{
	struct quick_chance *quick = (struct quick_chance *)chance;
	uint64_t bits = quick->state += 0x9e3779b97f4a7c15;

	bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
	bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
	bits ^= bits >> 31;
	return ((bits >> 32) * limit) >> 32;
}

struct quick_chance quick_chance(uint64_t seed)
{
	return (struct quick_chance){ .chance = { quick_below }, .state = seed };
}

void chance_shuffle(struct chance *chance, uint8_t *items, int count)
{
	for (int i = count - 1; i > 0; i--) {
		unsigned other = chance->below(chance, i + 1);
		uint8_t item = items[i];

		items[i] = items[other];
		items[other] = item;
	}
}
