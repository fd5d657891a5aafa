#include "daemon/table/offers.h"

#include <string.h>

#include "engine/rules/common.h"

struct offer *offers_find(struct offers *all, int number)
{
	for (int i = 0; i < all->count; i++) {
		if (all->open[i].number == number)
			return &all->open[i];
	}
	return NULL;
}

static bool same_kinds(const struct cards *a, const struct cards *b)
{
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (!a->of[kind] != !b->of[kind])
			return false;
	}
	return true;
}

struct offer *offers_find_earlier(struct offers *all, const struct offer *offer)
{
	for (int i = 0; i < all->count; i++) {
		struct offer *open = &all->open[i];

		if (open->from == offer->from && open->to == offer->to &&
		    same_kinds(&open->get, &offer->get))
			return open;
	}
	return NULL;
}

int offers_count_from(const struct offers *all, int seat)
{
	int count = 0;

	for (int i = 0; i < all->count; i++)
		count += all->open[i].from == seat;
	return count;
}

struct offer *offers_add(struct offers *all, const struct offer *offer)
{
	struct offer *added = &all->open[all->count++];

	*added = *offer;
	added->number = ++all->last_number;
	return added;
}

void offers_remove(struct offers *all, struct offer *offer)
{
	all->count--;
	memmove(offer, offer + 1, (all->open + all->count - offer) * sizeof *offer);
}

bool offer_is_for(const struct offer *offer, int seat)
{
	return offer->to == NO_SEAT ? seat != offer->from : seat == offer->to;
}

struct move offer_as_move(const struct offer *offer, int taker, int turn)
{
	struct move m = move_of(&move_trade, turn);
	bool own = offer->from == turn;

	m.other = own ? taker : offer->from;
	m.give = own ? offer->give : offer->get;
	m.get = own ? offer->get : offer->give;
	return m;
}
