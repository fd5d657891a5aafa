#include "engine/cards.h"

const char *const dev_card_names[DEV_CARDS] = { "knight", "point", "roads", "plenty", "monopoly" };

struct cards cards_from_highest_piles(struct cards piles, int count)
{
	struct cards taken = { 0 };

	for (; count > 0; count--) {
		int most = 0;

		for (int kind = 1; kind < MAX_KINDS; kind++) {
			if (piles.of[kind] > piles.of[most])
				most = kind;
		}
		piles.of[most]--;
		taken.of[most]++;
	}
	return taken;
}
