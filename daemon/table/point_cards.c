#include "daemon/table/point_cards.h"

const char *const point_card_names[POINT_CARD_NAMES] = {
	"market", "university", "library", "chapel", "great_hall",
};

/* The bit of the next name that no seat has, or 0 if none is left. */
static int unused_name(const struct table *t)
{
	struct quick_chance shuffler = fair_chance_for_names(&t->chance);
	uint8_t order[POINT_CARD_NAMES] = { 0, 1, 2, 3, 4 };
	int used = 0;

	for (int seat = 0; seat < t->roster.count; seat++)
		used |= t->roster.seats[seat].point_cards;
	chance_shuffle(&shuffler.chance, order, POINT_CARD_NAMES);
	for (int i = 0; i < POINT_CARD_NAMES; i++) {
		if (!(used >> order[i] & 1))
			return 1 << order[i];
	}
	return 0;
}

void name_point_cards(struct table *t)
{
	for (int seat = 0; seat < t->roster.count; seat++) {
		int held = t->game.players[seat].dev[DEV_POINT];
		int *names = &t->roster.seats[seat].point_cards;

		if (held == 0) /* the seat may come from an earlier game */
			*names = 0;
		for (int named = __builtin_popcount(*names); named < held; named++)
			*names |= unused_name(t);
	}
}
