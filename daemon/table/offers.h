/* daemon/table/offers.h: the offers that are open in this turn. */
#pragma once

#include "engine/move.h"

enum { MAX_OFFERS_EACH = 4, MAX_OFFERS = MAX_OFFERS_EACH * MAX_SEATS };

struct offer {
	int number;
	int from;
	int to; /* NO_SEAT for the whole table */
	struct cards give, get; /* as its maker sees it */
	int takers, refusers; /* a bit for each seat */
	int64_t changed_at; /* when it took the place of another, or 0 */
};

struct offers {
	int count;
	int last_number; /* numbers are never used twice in a game */
	struct offer open[MAX_OFFERS];
};

struct offer *offers_find(struct offers *all, int number);
/* The open offer that `offer` is a change of: same maker, same audience, same kinds wanted. */
struct offer *offers_find_earlier(struct offers *all, const struct offer *offer);
int offers_count_from(const struct offers *all, int seat);
/* Gives it its number. Its maker must have fewer than MAX_OFFERS_EACH. */
struct offer *offers_add(struct offers *all, const struct offer *offer);
/* Pointers to other offers no longer hold after this. */
void offers_remove(struct offers *all, struct offer *offer);

bool offer_is_for(const struct offer *offer, int seat);
/* The move that concludes it with `taker`, as the seat on `turn` writes it. */
struct move offer_as_move(const struct offer *offer, int taker, int turn);
