/* daemon/table/offers.h: the offers that are open in this turn. */
#pragma once

#include "daemon/table/terms.h"
#include "engine/move.h"

enum { MAX_OFFERS_EACH = 4, MAX_OFFERS = MAX_OFFERS_EACH * MAX_SEATS };

struct offer {
	int number;
	int from;
	int to; /* NO_SEAT for the whole table */
	struct terms terms;
	int answers; /* the number of the offer that it fills in or counters, or 0 */
	bool loose; /* it was read from loose words, so only its maker's `!deal` concludes it */
	int takers, refusers,
		answerers; /* a bit for each seat; answerers made offers of their own */
	int64_t changed_at; /* when it took the place of another, or 0 */
	int64_t shown_at; /* when it was posted, if nobody had typed its terms in full; or 0 */
};

struct offers {
	int count;
	int last_number; /* numbers are never used twice in a game */
	struct offer open[MAX_OFFERS];

	/* These are about the present turn too. */
	int64_t spoke_at[MAX_SEATS]; /* about when each last gave a command, or 0 */
	int hands_shown; /* a bit for each seat that has had its hand along with an offer */
	int warned_up_to; /* the last offer that `!end` has warned of */
};

#define FOR_EACH_OFFER(each, all) \
	for (struct offer * (each) = (all)->open; (each) < (all)->open + (all)->count; (each)++)

struct offer *offers_find(struct offers *all, int number);
/* Whether `offer` is a change of `earlier`: same maker, same audience, and about the same cards. */
bool offer_changes(const struct offer *offer, const struct offer *earlier);
int offers_count_from(const struct offers *all, int seat);
/* Gives it its number. Its maker must have fewer than MAX_OFFERS_EACH. */
struct offer *offers_add(struct offers *all, const struct offer *offer);
/* Pointers to other offers no longer hold after this. */
void offers_remove(struct offers *all, struct offer *offer);
void offers_end_turn(struct offers *all);

bool offer_is_for(const struct offer *offer, int seat);
/* Whether it is for `seat`, who has given no answer yet. */
bool offer_awaits(const struct offer *offer, int seat);
/* Whether it answers an open offer that left something to choose or to name. */
bool offer_fills_in(struct offers *all, const struct offer *offer);
/* The move that concludes it with `taker`, as the seat on `turn` writes it. It must be complete. */
struct move offer_as_move(const struct offer *offer, int taker, int turn);
