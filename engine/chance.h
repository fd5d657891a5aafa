/* engine/chance.h: where dice come from. The engine has none of its own. */
#pragma once

#include <stdint.h>

struct chance {
	/* A number from 0 to `limit` - 1, each as likely as the others. */
	unsigned (*below)(struct chance *, unsigned limit);
};

/* Fast, repeatable and not secret: for computer players, simulations and tests. */
struct quick_chance {
	struct chance chance;
	uint64_t state;
};

struct quick_chance quick_chance(uint64_t seed);

/* Swaps each item, from the last down to the second, with item `below(its index + 1)`. */
void chance_shuffle(struct chance *chance, uint8_t *items, int count);
