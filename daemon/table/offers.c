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

bool offer_changes(const struct offer *offer, const struct offer *earlier)
{
	const struct terms *now = &offer->terms, *before = &earlier->terms;

	if (offer->from != earlier->from || offer->to != earlier->to)
		return false;
	if (now->get.count == 0 && before->get.count == 0)
		return side_kinds(&now->give) == side_kinds(&before->give);
	return now->get.count > 0 && before->get.count > 0 &&
	       side_kinds(&now->get) == side_kinds(&before->get);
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

void offers_end_turn(struct offers *all)
{
	*all = (struct offers){ .last_number = all->last_number };
}

bool offer_is_for(const struct offer *offer, int seat)
{
	return offer->to == NO_SEAT ? seat != offer->from : seat == offer->to;
}

bool offer_awaits(const struct offer *offer, int seat)
{
	return offer_is_for(offer, seat) &&
	       !((offer->takers | offer->refusers | offer->answerers) & 1U << seat);
}

bool offer_fills_in(struct offers *all, const struct offer *offer)
{
	const struct offer *answered = offers_find(all, offer->answers);

	return answered && !terms_are_complete(&answered->terms);
}

struct move offer_as_move(const struct offer *offer, int taker, int turn)
{
	struct move m = move_of(&move_trade, turn);
	bool own = offer->from == turn;

	m.other = own ? taker : offer->from;
	m.give = *(own ? &offer->terms.give : &offer->terms.get)->choices;
	m.get = *(own ? &offer->terms.get : &offer->terms.give)->choices;
	return m;
}
